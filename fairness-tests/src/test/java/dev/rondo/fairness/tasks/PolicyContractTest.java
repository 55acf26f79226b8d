package dev.rondo.fairness.tasks;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Policy;
import dev.rondo.runtime.Ticket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PolicyContractTest {
  private static Ticket newest(List<Ticket> live) {
    return live.getLast();
  }

  /** A policy that picks from its tickets, which it may or may not first rid of used ones. */
  private static Supplier<Policy> picking(boolean purges, Function<List<Ticket>, Ticket> pick) {
    return () ->
        new Policy() {
          private final List<Ticket> tickets = new ArrayList<>();

          @Override
          public void offer(Ticket ticket) {
            tickets.add(ticket);
          }

          @Override
          public Ticket take(int taken) {
            tickets.removeIf(ticket -> purges && !ticket.isLive());
            Ticket ticket = tickets.isEmpty() ? null : pick.apply(tickets);
            tickets.remove(ticket);
            return ticket;
          }
        };
  }

  @Test
  void theBuiltInPoliciesAndAnAgedUnfairOneKeepIt() {
    List<Supplier<Policy>> fair = new ArrayList<>();
    Policies.NAMES.forEach(name -> fair.add(Policies.named(name, 7)));
    fair.add(() -> Policies.aged(picking(true, PolicyContractTest::newest).get()));

    fair.forEach(it -> assertThatCode(PolicyContract.of(it)::check).doesNotThrowAnyException());
  }

  @Test
  void onlyFirstInFirstOutKeepsTheTightestBound() {
    PolicyContract.of(Policies::fifo).withWaitingBound(ahead -> ahead + 1L).check();

    assertThatThrownBy(PolicyContract.of(Policies::fair).withWaitingBound(n -> n + 1L)::check)
        .hasMessageContaining("was not among");
  }

  @Test
  void aStackWithoutAgingIsCaughtWithASmallCase() {
    assertThatThrownBy(
            PolicyContract.of(picking(true, PolicyContractTest::newest)).withSeed(3)::check)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("was not among 8 polls")
        .hasMessageContaining("children=[mandatory [Spin[]], mandatory [Spin[]]]")
        .hasMessageContaining("withSeed(3)");
  }

  @Test
  void strictPrioritiesAreCaught() {
    Comparator<Ticket> byRank = Comparator.comparingInt(ticket -> ticket.priority().rank());

    assertThatThrownBy(
            PolicyContract.of(picking(true, live -> Collections.min(live, byRank)))::check)
        .hasMessageContaining("was not among")
        .hasMessageContaining("speculative");
  }

  @Test
  void takingAUsedTicketOrNoneIsCaught() {
    assertThatThrownBy(PolicyContract.of(picking(false, all -> all.get(0)))::check)
        .hasMessageContaining("used ticket");
    assertThatThrownBy(PolicyContract.of(picking(true, live -> null))::check)
        .hasMessageContaining("took none");
  }
}
