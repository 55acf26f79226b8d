package dev.rondo.runtime;

import static dev.rondo.runtime.ScopeTest.spin;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.runtime.Coordinator.State;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoordinatorTest {
  private final List<String> events = new ArrayList<>();

  private final Observer recorder =
      new Observer() {
        @Override
        public void roundStarted(long round, int runnable) {
          events.add("round " + round + " of " + runnable);
        }

        @Override
        public void forked(Job<?> job, Job<?> parent) {
          events.add("fork " + job + "#" + job.id() + " by " + parent);
        }

        @Override
        public void scheduled(Job<?> job) {
          events.add("ready " + job);
        }

        @Override
        public void polled(Job<?> job) {
          events.add("poll " + job);
        }

        @Override
        public void yielded(Job<?> job, String reason) {
          events.add(job + " yields: " + reason);
        }

        @Override
        public void blocked(Job<?> job, Eventual<?> on) {
          events.add(job + " waits on " + on.label());
        }

        @Override
        public void cancelled(Job<?> job) {
          events.add("cancel " + job);
        }

        @Override
        public void ended(Job<?> job) {
          events.add("end " + job);
        }
      };

  private final Coordinator coordinator = new Coordinator(Schedule.DEFAULT, recorder);

  @Test
  void newWorkAndSelfWakesWaitForALaterRound() {
    coordinator.run(
        coordinator.scoped(scope -> {
          scope.fork("child", spin().ensuring(() -> {}));
          return Task.yieldNow("polite");
        }));

    assertThat(String.join("; ", events))
        .isEqualTo(
            "fork main#0 by null; ready main; round 1 of 1; poll main; fork child#1 by main;"
                + " ready child; main yields: polite; ready main; round 2 of 2; poll child;"
                + " child yields: yield; ready child; poll main; cancel child;"
                + " main waits on the children of its scope; round 3 of 1; poll child; end child;"
                + " ready main; round 4 of 1; poll main; end main");
    assertThat(coordinator.rounds()).isEqualTo(4);
  }

  @Test
  void aCancelledJobThatHoldsNothingEndsWithoutAPoll() {
    Job<Unit> runnable = coordinator.spawn("runnable", spin());
    Job<Unit> waiting = coordinator.spawn("waiting", coordinator.newWaker("never").woken());
    Job<Unit> other = coordinator.spawn("other", Task.unit());
    runnable.cancel();
    waiting.cancel();

    assertThat(runnable.isSettled() && waiting.isSettled()).isTrue();
    assertThat(coordinator.drive(10)).isEqualTo(Coordinator.State.FINISHED);
    assertThat(other.isDone()).isTrue();
    assertThat(coordinator.polls()).isEqualTo(1);
  }

  @Test
  void aRoundIsBoundedAndSpansCallsToDrive() {
    Coordinator bounded = new Coordinator(Schedule.DEFAULT.withRoundBound(3));
    for (int i = 0; i < 10; i++) {
      bounded.spawn("spinner", spin());
    }
    for (int i = 0; i < 7; i++) {
      assertThat(bounded.drive(1)).isEqualTo(State.RUNNABLE);
    }

    assertThat(bounded.polls()).isEqualTo(7);
    assertThat(bounded.rounds()).isEqualTo(3);
  }

  @Test
  void aPollMaySpendOneQuantum() {
    Coordinator metered = new Coordinator(Schedule.DEFAULT.withQuantum(3));
    Task<List<Boolean>> spending =
        Task.defer(() -> Task.done(List.of(metered.spend(2), metered.spend(1), metered.spend(0))));

    assertThat(metered.run(spending)).containsExactly(true, false, false);
    assertThat(metered.run(spending)).containsExactly(true, false, false);
  }

  @Test
  void aDeadlockSaysWhoWaitsOnWhat() {
    Task<Unit> stuck =
        coordinator.scoped(scope -> scope.fork("reader", new Promise<Unit>("the lock")));

    assertThatThrownBy(() -> coordinator.run(stuck))
        .isInstanceOf(DeadlockException.class)
        .hasMessageEndingWith("`main` waits on `reader`\n  `reader` waits on `the lock`");
    assertThat(coordinator.drive(1)).isEqualTo(State.FINISHED);
  }

  @Test
  void aLargeDeadlockIsCutShort() {
    for (int i = 0; i < 103; i++) {
      coordinator.spawn("waiter", new Promise<>("nobody"));
    }

    assertThat(coordinator.drive(1)).isEqualTo(State.STUCK);
    assertThat(coordinator.deadlock().getMessage().lines()).hasSize(102).endsWith("  and 3 more");
  }

  @Test
  void aWakeSourceCountsOnlyWhileAJobWaitsForIt() {
    AtomicInteger told = new AtomicInteger();
    coordinator.onWake(told::incrementAndGet);
    Waker waker = coordinator.newWaker("signal");
    Job<Unit> waiting = coordinator.spawn("waiting", waker.woken());
    coordinator.spawn("stuck", new Promise<>("nobody"));
    assertThat(coordinator.drive(5)).isEqualTo(State.WAITING);

    waker.wake();
    waker.wake();
    assertThat(told).hasValue(2);
    assertThat(coordinator.drive(0)).isEqualTo(State.RUNNABLE);
    assertThat(coordinator.drive(5)).isEqualTo(State.STUCK);
    assertThat(waiting.isDone()).isTrue();
    assertThat(coordinator.polls()).isEqualTo(1);
  }

  @Test
  void otherThreadsWakeASleepingDriver() {
    for (int i = 0; i < 200; i++) {
      int sent = i;
      CompletableFuture<Integer> reply = CompletableFuture.supplyAsync(() -> sent);
      assertThat(coordinator.run(coordinator.await("reply", reply))).isEqualTo(sent);
    }
  }

  @Test
  void aFailedStageFailsWithItsOwnCause() {
    RuntimeException cause = new RuntimeException("host");
    CompletableFuture<String> direct = CompletableFuture.failedFuture(cause);

    assertThatThrownBy(() -> coordinator.run(coordinator.await("reply", direct))).isSameAs(cause);
    assertThatThrownBy(
            () -> coordinator.run(coordinator.await("reply", direct.thenApply(it -> it))))
        .isSameAs(cause);
  }

  @Test
  void aDeadlineDrainsARunningOrAWaitingJob() {
    for (Task<Unit> endless : List.of(spin(), coordinator.newWaker("never").woken())) {
      Job<Unit> job = coordinator.spawn("endless", endless);

      assertThatThrownBy(() -> coordinator.join(job, Duration.ofMillis(2)))
          .isInstanceOf(DeadlineException.class)
          .hasMessage("timed out after 0.002 s");
      assertThat(job.isSettled()).isTrue();
    }
    Job<Unit> brief = coordinator.spawn("brief", Task.unit());
    for (int i = 0; i < 50; i++) {
      brief = coordinator.spawn("brief", brief);
    }
    assertThat(coordinator.join(brief, Duration.ofHours(1))).isEqualTo(Unit.UNIT);
  }

  @Test
  void anInterruptDrainsTheJobAndStaysSet() {
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> coordinator.run(spin())).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(coordinator.drive(1)).isEqualTo(State.FINISHED);
  }

  @Test
  void misuseIsRefused() {
    assertThatThrownBy(() -> coordinator.run(Task.defer(() -> Task.done(coordinator.drive(1)))))
        .hasMessageContaining("its own coordinator");
    assertThatThrownBy(() -> Schedule.DEFAULT.withQuantum(0)).hasMessageContaining("at least 1");
    assertThatThrownBy(() -> Schedule.DEFAULT.withRoundBound(0)).hasMessageContaining("at least 1");
    assertThatThrownBy(() -> Policies.named("best", 0)).hasMessageContaining("fair, fifo");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3})
  void aFirstPollWithoutAJobIsLikeAnyOther(int yields) {
    Coordinator direct = new Coordinator(Schedule.DEFAULT);
    Coordinator spawned = new Coordinator(Schedule.DEFAULT);
    assertThat(direct.run("main", () -> afterYields(yields), null)).isEqualTo("done");
    assertThat(spawned.run(Task.defer(() -> afterYields(yields)))).isEqualTo("done");
    assertThat(direct.polls()).isEqualTo(spawned.polls()).isEqualTo(1 + yields);
    assertThat(direct.rounds()).isEqualTo(spawned.rounds());
    assertThat(direct.spawn("next", Task.unit()).id()).isEqualTo(Math.min(yields, 1));
  }

  @Test
  void aFirstPollWithoutAJobFailsAndTimesOutLikeAnyOther() {
    RuntimeException fault = new IllegalStateException("at once");
    Supplier<Task<Unit>> faulty =
        () -> {
          throw fault;
        };
    assertThatThrownBy(() -> new Coordinator(Schedule.DEFAULT).run("main", faulty, null))
        .isSameAs(fault);

    Coordinator endless = new Coordinator(Schedule.DEFAULT);
    Supplier<Task<String>> start =
        () -> afterYields(Integer.MAX_VALUE).ensuring(() -> events.add("drained"));
    assertThatThrownBy(() -> endless.run("main", start, Duration.ofNanos(1)))
        .isInstanceOf(DeadlineException.class);
    assertThat(events).containsExactly("drained");
  }

  private static Task<String> afterYields(int count) {
    return count == 0
        ? Task.done("done")
        : Task.yieldNow().thenCompose(_ -> afterYields(count - 1));
  }
}
