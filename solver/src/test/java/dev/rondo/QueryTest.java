package dev.rondo;

import static dev.rondo.GatedHost.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.Query.State;
import dev.rondo.runtime.DeadlineException;
import dev.rondo.runtime.Schedule;
import dev.rondo.term.Types;
import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Stepped and {@code CompletableFuture} calls. A search is counted once it has drained. */
@Timeout(30)
class QueryTest {
  private static final Options SHORT_POLLS =
      GatedHost.UNLIMITED.withSchedule(Schedule.DEFAULT.withQuantum(4));

  private final GatedHost host = new GatedHost();
  private final Solver solver = Solver.of(host, SHORT_POLLS);

  @Test
  void aStepTakesExactlyItsPolls() {
    Query query = solver.start(host.chain(400));

    assertThat(query.progress().polls()).isZero();
    assertThat(query.step(1)).isEqualTo(State.RUNNABLE);
    assertThat(query.step(35)).isEqualTo(State.RUNNABLE);
    assertThat(query.progress().polls()).isEqualTo(36);
    assertThatThrownBy(query::answer).isInstanceOf(IllegalStateException.class);
    assertThat(query.step(Long.MAX_VALUE)).isEqualTo(State.DONE);
    assertThat(query.answer()).hasToString("yes");
    assertThat(solver.start(host.chain(400)).isDone()).isTrue();
  }

  @Test
  void anIteratorSolvesEachGoalWhenItIsAskedAndGoesOnAfterAFailure() {
    var goals = io.vavr.collection.List.range(1, 100).map(host::chain).insert(40, Types.UNIT);
    Iterator<Answer> answers = solver.solveEach(goals);

    for (int asked = 0; asked < 99; asked++) {
      assertThat(solver.stats().searches()).isEqualTo(asked);
      if (asked == 40) {
        assertThatThrownBy(answers::next).isInstanceOf(IllegalArgumentException.class);
      }
      assertThat(answers.next()).hasToString("yes");
    }
    assertThat(answers.hasNext()).isFalse();
    assertThatThrownBy(answers::next).isInstanceOf(NoSuchElementException.class);
  }

  @Test
  void aLateReplyCallsTheListener() {
    AtomicInteger wakes = new AtomicInteger();
    Query query = solver.start(host.goal("u8: Late"));
    query.onWake(wakes::incrementAndGet);

    assertThat(query.step(100)).isEqualTo(State.WAITING);
    assertThat(wakes).hasValue(0);
    host.gate.complete(null);
    assertThat(wakes).hasValue(1);
    assertThat(query.step(100)).isEqualTo(State.DONE);
    assertThat(query.answer()).hasToString("yes");
  }

  @Test
  void closingDrainsAndLeavesTheSolverUsable() {
    Query query = solver.start(host.chain(400));
    query.step(20);
    query.close();

    assertThat(solver.stats().searches()).isEqualTo(1);
    assertThatThrownBy(query::answer).isInstanceOf(CancellationException.class);
    assertThat(solver.solve(host.chain(400))).hasToString("yes");
  }

  @Test
  void theTimeoutEndsSteppedAndAsynchronousQueriesWhetherTheyRunOrWait() {
    Solver hasty = Solver.of(host, SHORT_POLLS.withTimeout(Duration.ofMillis(30)));
    Query query = hasty.start(host.goal("u8: Endless"));

    assertThat(query.step(Long.MAX_VALUE)).isEqualTo(State.DONE);
    assertThatThrownBy(query::answer).isInstanceOf(DeadlineException.class);
    for (String goal : List.of("u8: Endless", "u8: Late")) {
      assertThat(hasty.solveAsync(host.goal(goal)).handle((answer, thrown) -> thrown).join())
          .isInstanceOf(DeadlineException.class);
    }
    assertThat(hasty.stats().searches()).isEqualTo(3);
  }

  @Test
  void interruptionDrainsABlockingCall() throws InterruptedException {
    CompletableFuture<Throwable> thrown = new CompletableFuture<>();
    Thread caller = new Thread(() -> solver.solve(host.goal("u8: Late")));
    caller.setUncaughtExceptionHandler((thread, cause) -> thrown.complete(cause));
    caller.start();
    eventually(() -> host.gate.getNumberOfDependents() > 0);
    caller.interrupt();

    assertThat(thrown.join()).isInstanceOf(CancellationException.class);
    assertThat(solver.stats().searches()).isEqualTo(1);
  }

  @Test
  void aSmallGoalIsAnsweredAtOnceAndALateOneWhenTheHostReplies() {
    CompletableFuture<Answer> late = solver.solveAsync(host.goal("u8: Late"));

    assertThat(solver.solveAsync(host.goal("i8: Show")).getNow(null)).hasToString("no");
    assertThat(late).isNotDone();
    host.gate.complete(null);
    assertThat(late.join()).hasToString("yes");
  }

  @Test
  void endlessQueriesStarveNoOtherAndDrainWhenCancelled() throws InterruptedException {
    int count = 2 * Runtime.getRuntime().availableProcessors();
    List<CompletableFuture<Answer>> endless =
        IntStream.range(0, count)
            .mapToObj(i -> solver.solveAsync(host.goal("[u8; " + i + "]: Endless")))
            .toList();

    assertThat(solver.solveAsync(host.chain(400)).join()).hasToString("yes");
    endless.forEach(future -> assertThat(future.cancel(false)).isTrue());
    eventually(() -> solver.stats().searches() == count + 1);
  }

  @Test
  void aFutureFailsWithTheHostsOwnCause() {
    IOException cause = new IOException("the disk is gone");
    CompletableFuture<Answer> late = solver.solveAsync(host.goal("u8: Late"));
    host.gate.completeExceptionally(cause);

    assertThat(late.handle((answer, thrown) -> thrown).join()).isSameAs(cause);
    assertThat(solver.solveAsync(Types.UNIT)).isCompletedExceptionally();
  }
}
