package dev.rondo.runtime;

import java.util.ArrayList;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Takes any live ticket, with equal chances. */
final class RandomPolicy implements Policy {
  private final ArrayList<Ticket> tickets = new ArrayList<>();
  private final SplittableRandom random;

  RandomPolicy(long seed) {
    random = new SplittableRandom(seed);
  }

  @Override
  public void offer(Ticket ticket) {
    tickets.add(ticket);
  }

  @Override
  public @Nullable Ticket take(int taken) {
    while (!tickets.isEmpty()) {
      int last = tickets.size() - 1;
      Ticket ticket = tickets.set(random.nextInt(last + 1), tickets.get(last));
      tickets.remove(last);
      if (ticket.isLive()) {
        return ticket;
      }
    }
    return null;
  }
}
