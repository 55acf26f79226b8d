package dev.rondo.runtime;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** See {@link Explorers#pct}. It takes one job a round, so the highest always runs next. */
final class PctPolicy implements Policy {
  private record Ranked(Ticket ticket, long height) {}

  private final PriorityQueue<Ranked> queue =
      new PriorityQueue<>(Comparator.comparingLong(Ranked::height).reversed());
  private final long seed;
  private final Set<Integer> dropPolls = new HashSet<>();

  /** By job: heights below zero, each lower than the last. The others' are random and positive. */
  private final Map<Long, Long> dropped = new HashMap<>();

  private int polls;

  PctPolicy(long seed, int depth, int expectedPolls) {
    SplittableRandom random = new SplittableRandom(seed);
    this.seed = random.nextLong();
    for (int i = 1; i < depth; i++) {
      dropPolls.add(random.nextInt(Math.max(1, expectedPolls)));
    }
  }

  @Override
  public void offer(Ticket ticket) {
    long job = ticket.job().id();
    long height = dropped.getOrDefault(job, new SplittableRandom(seed + job).nextLong() >>> 1);
    queue.add(new Ranked(ticket, height));
  }

  @Override
  public @Nullable Ticket take(int taken) {
    while (taken == 0 && !queue.isEmpty()) {
      Ticket ticket = queue.remove().ticket;
      if (ticket.isLive()) {
        if (dropPolls.contains(polls++)) {
          dropped.put(ticket.job().id(), (long) -polls);
        }
        return ticket;
      }
    }
    return null;
  }
}
