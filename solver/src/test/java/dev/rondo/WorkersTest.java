package dev.rondo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.program.Host;
import dev.rondo.program.Impls;
import dev.rondo.program.Program;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.runtime.DeadlineException;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Strategies;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
  private static final int NODES = 150;

  /** A random graph of structs with cycles, alternatives, unknowns and an explosion. */
  private static final ChalkFile FILE = ChalkFile.parse(program());

  private static final List<Term> GOALS = FILE.goals().map(dev.rondo.syntax.Goal::term);
  private static final Options SMALL =
      Options.DEFAULT
          .withLimits(Limits.DEFAULT.withWork(600))
          .withSchedule(Schedule.DEFAULT.withQuantum(4));
  private static final List<Answer> EXPECTED = Solver.of(FILE.program(), SMALL).solveAll(GOALS);

  private static String program() {
    Random random = new Random(1);
    StringBuilder text =
        new StringBuilder(
            """
            #[auto] trait Send {} trait Show {} trait Boom {} trait Into<T> {}
            struct L<T> {} struct R<T> {} struct Bad {} impl !Send for Bad {}
            impl<T> Boom for T where L<T>: Boom, R<T>: Boom {}
            """);
    for (int i = 0; i < NODES; i++) {
      int at = i;
      UnaryOperator<String> pick =
          it -> it.formatted("N" + Math.max(0, Math.min(NODES - 1, at - 12 + random.nextInt(14))));
      String self = "N" + i;
      text.append("struct " + self + " { " + pick.apply("a: %s, ") + pick.apply("b: %s"))
          .append(i == 100 ? ", c: Bad }\n" : " }\n")
          .append(
              "impl Show for "
                  + self
                  + (i < 3 ? "" : pick.apply(" where %s: Show") + pick.apply(", %s: Send"))
                  + " {}\n")
          .append(
              "impl Show for "
                  + self
                  + pick.apply(i % 40 == 39 ? " where %s: Boom {}\n" : " where %s: Show {}\n"))
          .append(
              "impl<T> Into<L<T>> for "
                  + self
                  + pick.apply(" where %s: Into<T>")
                  + pick.apply(", %s: Show {}\n"))
          .append(i < 5 ? "impl Into<u8> for " + self + " {}\n" : "")
          .append(i % 3 == 0 ? "goal { " + self + ": Send } goal { " + self + ": Show }\n" : "")
          .append(i % 15 == 0 ? "goal { exists<T> { " + self + ": Into<T> } }\n" : "");
    }
    return text.toString();
  }

  static java.util.List<String> strategies() {
    return Strategies.names();
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void answersDoNotDependOnWhoTakesWhat(String name) {
    assertThat(EXPECTED.map(Answer::verdict)).contains(Verdict.values());
    for (int seed = 0; seed < 3; seed++) {
      Workers workers =
          Workers.of(2 + 3 * seed).withStrategy(Strategies.named(name)).simulated(seed);
      try (Solver solver = Solver.of(FILE.program(), SMALL.withWorkers(workers))) {
        assertThat(
                seed == 0 ? solver.solveAll(GOALS) : GOALS.reverse().map(solver::solve).reverse())
            .isEqualTo(EXPECTED);
        assertThat(seed == 0 || solver.stats().handOvers() > 0).isTrue();
      }
    }
  }

  @Test
  void aSmallQueryNeverCallsOnAnotherWorker() {
    AtomicInteger calls = new AtomicInteger();
    Workers workers = Workers.of(4).on(task -> calls.incrementAndGet());
    try (Solver solver = Solver.of(FILE.program(), Options.DEFAULT.withWorkers(workers))) {
      assertThat(solver.solve(FILE.parseGoal("N0: Show")).isYes()).isTrue();
      assertThat(calls).hasValue(0);
      assertThat(solver.solveAll(GOALS.take(20))).hasSize(20);
      assertThat(calls.get()).isPositive();
    }
  }

  @Test
  void aStalePlacementCostsNoAnswer() {
    List<List<Integer>> placement = List.of(List.of(7, 7, -1, 5000), List.of(3), List.of(7, 0));
    for (int count : new int[] {1, 2}) {
      try (Solver solver = Solver.of(FILE.program(), SMALL.withWorkers(Workers.of(count)))) {
        assertThat(solver.solveAll(GOALS, placement)).isEqualTo(EXPECTED);
      }
    }
  }

  @Test
  void aDeadlineReachesAWorkerThatWaitsForTheHost() {
    Host silent = new Unreliable(FILE.program(), stage -> new CompletableFuture<>());
    Options options = SMALL.withWorkers(Workers.of(3)).withTimeout(Duration.ofMillis(20));
    try (Solver solver = Solver.of(silent, options)) {
      assertThatThrownBy(() -> solver.solveAll(GOALS)).isInstanceOf(DeadlineException.class);
      assertThatThrownBy(() -> solver.solve(GOALS.last())).isInstanceOf(DeadlineException.class);
    }
  }

  /** Threads share the queues, the interner and a cache that is evicted under them. */
  @Test
  void realThreadsAgreeAmidInterruptsAndHostFailures() throws Exception {
    ExecutorService callers = Executors.newFixedThreadPool(3);
    AtomicInteger disturbed = new AtomicInteger();
    for (String name : strategies()) {
      Options options =
          SMALL
              .withCacheCapacity(name.length() % 2 == 0 ? 200 : 1_000_000)
              .withWorkers(Workers.of(4).withStrategy(Strategies.named(name)));
      try (Solver solver =
          Solver.of(new Unreliable(FILE.program(), WorkersTest::disturb), options)) {
        for (Future<?> caller :
            List.range(0, 3).map(it -> callers.submit(() -> insist(solver, it == 0, disturbed)))) {
          caller.get();
        }
      }
    }
    callers.shutdown();
    assertThat(disturbed.get()).isPositive();
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("rondo-worker"));
  }

  private static void insist(Solver solver, boolean together, AtomicInteger disturbed) {
    for (int i = GOALS.size() - 1; i >= 0; ) {
      try {
        if (together) {
          assertThat(solver.solveAll(GOALS)).isEqualTo(EXPECTED);
          return;
        }
        assertThat(solver.solve(GOALS.get(i))).isEqualTo(EXPECTED.get(i));
        i--;
      } catch (HostDown | CancellationException expected) {
        Thread.interrupted();
        disturbed.incrementAndGet();
      }
    }
  }

  private static CompletionStage<?> disturb(CompletionStage<?> reply) {
    int dice = ThreadLocalRandom.current().nextInt(20);
    if (dice == 0) {
      throw new HostDown();
    } else if (dice == 1) {
      Thread.currentThread().interrupt();
    }
    return dice < 10 ? reply : reply.thenApplyAsync(value -> value);
  }

  private static final class HostDown extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private record Unreliable(Program program, UnaryOperator<CompletionStage<?>> change)
      implements Host {
    @Override
    public CompletionStage<TraitDecl> trait(Trait name) {
      return program.trait(name);
    }

    @Override
    public CompletionStage<Impls> impls(Trait name) {
      return program.impls(name);
    }

    @Override
    public CompletionStage<TypeDecl> type(TypeName name) {
      return change.apply(program.type(name)).thenApply(TypeDecl.class::cast);
    }
  }
}
