package dev.rondo.runtime;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** See {@link Explorers#pct}. It takes one job a round, so the highest always runs next. */
final class PctPolicy implements Policy {
  private record Ranked(Ticket ticket, long height) {}

  private final PriorityQueue<Ranked> queue =
      new PriorityQueue<>(Comparator.comparingLong(Ranked::height).reversed());
  private final SplittableRandom random;
  private final Set<Integer> dropPolls = new HashSet<>();

  /**
   * Drawn at a job's first offer, and not from its id, which an observer can shift. They are
   * positive, until a drop makes one lower than all before.
   */
  private final Map<Job<?>, Long> heights = new WeakHashMap<>();

  private int polls;

  PctPolicy(long seed, int depth, int expectedPolls) {
    random = new SplittableRandom(seed);
    for (int i = 1; i < depth; i++) {
      dropPolls.add(random.nextInt(Math.max(1, expectedPolls)));
    }
  }

  @Override
  public void offer(Ticket ticket) {
    long height = heights.computeIfAbsent(ticket.job(), _ -> random.nextLong() >>> 1);
    queue.add(new Ranked(ticket, height));
  }

  @Override
  public @Nullable Ticket take(int taken) {
    while (taken == 0 && !queue.isEmpty()) {
      Ticket ticket = queue.remove().ticket;
      if (ticket.isLive()) {
        if (dropPolls.contains(polls++)) {
          heights.put(ticket.job(), (long) -polls);
        }
        return ticket;
      }
    }
    return null;
  }
}
