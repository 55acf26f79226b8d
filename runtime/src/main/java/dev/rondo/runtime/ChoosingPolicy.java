package dev.rondo.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Leaves each choice to a function from the number of live tickets to a position, oldest first. */
final class ChoosingPolicy implements Policy {
  private final List<Ticket> tickets = new ArrayList<>();
  private final IntUnaryOperator choice;

  ChoosingPolicy(IntUnaryOperator choice) {
    this.choice = choice;
  }

  @Override
  public void offer(Ticket ticket) {
    tickets.add(ticket);
  }

  @Override
  public @Nullable Ticket take(int taken) {
    tickets.removeIf(ticket -> !ticket.isLive());
    return tickets.isEmpty() ? null : tickets.remove(choice.applyAsInt(tickets.size()));
  }
}
