package dev.rondo.runtime;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes a useful job only when a round would otherwise be empty. */
final class AdversarialPolicy implements Policy {
  private final Predicate<Job<?>> isUseful;
  private final Policy useful = new QueuePolicy(true);
  private final Policy others = new QueuePolicy(true);

  AdversarialPolicy(Predicate<Job<?>> isUseful) {
    this.isUseful = isUseful;
  }

  @Override
  public void offer(Ticket ticket) {
    (isUseful.test(ticket.job()) ? useful : others).offer(ticket);
  }

  @Override
  public @Nullable Ticket take(int taken) {
    Ticket other = others.take(taken);
    return other == null && taken == 0 ? useful.take(taken) : other;
  }
}
