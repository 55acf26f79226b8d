package dev.rondo.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes the best rank first. A round ends when its rank runs out, since its polls may have made
 * work that is better than the next rank.
 */
final class RankedPolicy implements Policy {
  private final @Nullable QueuePolicy[] queues = new QueuePolicy[Priority.RANKS];

  /** Bit {@code r} is set if the queue of rank {@code r} may hold a live ticket. */
  private long occupied;

  private int rankOfRound;

  @Override
  public void offer(Ticket ticket) {
    int rank = ticket.priority().rank();
    QueuePolicy queue = queues[rank];
    if (queue == null) {
      queue = new QueuePolicy(false);
      queues[rank] = queue;
    }
    queue.offer(ticket);
    occupied |= 1L << rank;
  }

  @Override
  public @Nullable Ticket take(int taken) {
    while (occupied != 0) {
      int rank = Long.numberOfTrailingZeros(occupied);
      if (taken > 0 && rank > rankOfRound) {
        return null;
      }
      Ticket ticket = Objects.requireNonNull(queues[rank]).take(taken);
      if (ticket != null) {
        rankOfRound = rank;
        return ticket;
      }
      occupied &= ~(1L << rank);
    }
    return null;
  }
}
