package dev.rondo;

import static dev.rondo.Environment.EMPTY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.Query.State;
import dev.rondo.runtime.DeadlineException;
import dev.rondo.runtime.Job;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What an inference context does about time: host tasks, late replies, failures and deadlines. */
@Timeout(30)
class HostTasksTest {
  private static final Term U8 = Types.scalar("u8");

  private final GatedHost host = new GatedHost();
  private final Solver solver = Solver.of(host, GatedHost.UNLIMITED);
  private final InferenceContext<String> context = solver.newContext();
  private final Term x = context.newVariable();
  private final Term late = host.goal("u8: Late");

  private Obligation<String> require(Term goal) {
    return context.require(EMPTY, goal, "");
  }

  @Test
  void aTaskAwaitsAVariableAndThenAnObligation() {
    Term alias = context.newVariable();
    Job<Verdict> job =
        context.spawn(
            "method call",
            context.known(alias).thenCompose(it -> require(host.chain(0).withArgs(it)).decided()));
    context.propagate();
    context.unify(EMPTY, x, alias, "");

    assertThat(context.finish().waitingTasks()).containsExactly("method call");
    require(late.withArgs(x));
    CompletableFuture.delayedExecutor(10, TimeUnit.MILLISECONDS)
        .execute(() -> host.gate.complete(null));
    assertThat(context.finish().waitingTasks()).isEmpty();
    assertThat(job.value()).isEqualTo(Verdict.YES);
  }

  @Test
  void aLateReplyMayWaitForATaskThatWaitsForAnotherObligation() {
    require(late.withArgs(context.newVariable()));
    require(Goals.equal(x, U8));
    assertThat(context.step(100)).isEqualTo(State.WAITING);
    context.spawn("scan", context.known(x).map(type -> host.gate.complete(null)));

    assertThat(context.step(100)).isEqualTo(State.DONE);
    assertThat(context.finish().proved()).hasSize(2);
  }

  @Test
  void tasksAndOtherObligationsGoOnBesideEndlessAndWaitingOnes() {
    require(host.goal("u8: Endless"));
    for (int i = 0; i < 40; i++) {
      require(late.withArgs(Types.array(U8, Types.constant(i))));
    }
    Job<Verdict> job = context.spawn("after", require(host.chain(50)).decided());

    assertThat(context.step(12)).isEqualTo(State.RUNNABLE);
    for (int i = 0; i < 300 && !job.isDone(); i++) {
      context.step(1);
    }
    assertThat(job.value()).isEqualTo(Verdict.YES);
    context.close();
    assertThat(solver.stats().searches()).isEqualTo(42);
  }

  @Test
  void aTaskHearsOnlyOfBindingsThatAreKept() {
    Job<Term> job = context.spawn("wait", context.known(x));
    context.propagate();
    try (var _ = context.snapshot()) {
      context.unify(EMPTY, x, Types.STR, "");
      assertThatThrownBy(context::propagate).hasMessageContaining("snapshot is open");
    }

    assertThat(context.step(0)).isEqualTo(State.DONE);
    Snapshot kept = context.snapshot();
    context.unify(EMPTY, x, U8, "");
    kept.commit();
    context.propagate();
    assertThat(job.value()).isSameAs(U8);
  }

  @Test
  void aRollbackDropsTheSearchesThatBeganUnderIt() {
    Obligation<String> obligation = require(late.withArgs(x));
    try (var _ = context.snapshot()) {
      context.unify(EMPTY, x, Types.STR, "");
      assertThat(context.step(100)).isEqualTo(State.WAITING);
    }
    host.gate.complete(null);
    context.propagate();

    assertThat(obligation.verdict()).isEqualTo(Verdict.YES);
  }

  @Test
  void aSteppedContextIsWokenByAStageOfTheHosts() {
    AtomicInteger wakes = new AtomicInteger();
    context.onWake(wakes::incrementAndGet);
    CompletableFuture<Term> imported = new CompletableFuture<>();
    context.spawn("import", context.await(imported).map(it -> context.unify(EMPTY, x, it, "")));

    assertThat(context.step(100)).isEqualTo(State.WAITING);
    imported.complete(U8);
    assertThat(wakes).hasValue(1);
    assertThat(context.step(100)).isEqualTo(State.DONE);
    assertThat(context.resolve(x)).isSameAs(U8);
  }

  @Test
  void aFailureOfTheHostOrItsTaskFailsOneRun() {
    RuntimeException cause = new IllegalStateException("the index is being rebuilt");
    require(late.withArgs(x));
    context.step(100);
    host.gate.completeExceptionally(cause);

    assertThatThrownBy(context::propagate).isSameAs(cause);
    assertThatThrownBy(context::propagate).isSameAs(cause);
    host.gate = CompletableFuture.completedFuture(null);
    context.spawn("broken", Task.<Unit>failed(cause));
    assertThatThrownBy(context::propagate).isSameAs(cause);
    assertThat(context.finish().proved()).hasSize(1);
  }

  @Test
  void aDeadlineOrAnInterruptionDrainsTheSearchesAndTheContextGoesOnLater() {
    Solver hasty = Solver.of(host, Options.DEFAULT.withTimeout(Duration.ofMillis(200)));
    InferenceContext<String> timed = hasty.newContext();
    timed.require(EMPTY, late, "");
    require(late);

    assertThatThrownBy(timed::propagate).isInstanceOf(DeadlineException.class);
    assertThat(hasty.stats().searches()).isEqualTo(1);
    Thread.currentThread().interrupt();
    assertThatThrownBy(context::propagate).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    host.gate.complete(null);
    assertThat(context.finish().proved()).hasSize(1);
  }
}
