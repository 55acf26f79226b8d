package dev.rondo.runtime;

import org.jspecify.annotations.Nullable;

/** Gives every {@link #PERIOD}th poll to the oldest ticket, which bounds every wait. */
final class AgedPolicy implements Policy {
  static final int PERIOD = 8;

  private final Policy preferred;
  private final Policy oldest = new QueuePolicy(false);
  private int sinceOldest;

  AgedPolicy(Policy preferred) {
    this.preferred = preferred;
  }

  @Override
  public void offer(Ticket ticket) {
    preferred.offer(ticket);
    oldest.offer(ticket);
  }

  @Override
  public @Nullable Ticket take(int taken) {
    Ticket ticket = sinceOldest == PERIOD - 1 ? oldest.take(taken) : preferred.take(taken);
    if (ticket != null) {
      sinceOldest = (sinceOldest + 1) % PERIOD;
    }
    return ticket;
  }
}
