package dev.rondo.runtime;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Takes tickets by age, from one end. */
final class QueuePolicy implements Policy {
  private final ArrayDeque<Ticket> tickets = new ArrayDeque<>();
  private final boolean newestFirst;

  QueuePolicy(boolean newestFirst) {
    this.newestFirst = newestFirst;
  }

  @Override
  public void offer(Ticket ticket) {
    // Aging uses up the oldest tickets behind this queue's back; they must not pile up.
    while (!tickets.isEmpty() && !tickets.getFirst().isLive()) {
      tickets.removeFirst();
    }
    tickets.addLast(ticket);
  }

  @Override
  public @Nullable Ticket take(int taken) {
    Ticket ticket;
    do {
      ticket = newestFirst ? tickets.pollLast() : tickets.pollFirst();
    } while (ticket != null && !ticket.isLive());
    return ticket;
  }
}
