package dev.rondo.runtime.workers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.runtime.workers.Chores.Chore;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrewTest {
  private static final int CHORES = 300;

  static List<String> strategies() {
    return Strategies.names();
  }

  private static long run(Workers workers, Region... regions) {
    try (Crew crew = new Crew(workers)) {
      crew.run(List.of(regions), () -> Long.MAX_VALUE);
      return crew.handOvers();
    }
  }

  private static List<Integer> orderOf(Workers workers) {
    List<Integer> done = new ArrayList<>();
    run(workers, Chores.numbered(CHORES, done::add));
    return done;
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void everyChoreIsDoneOnceInASimulation(String name) {
    for (int seed = 0; seed < 20; seed++) {
      List<Integer> done = new ArrayList<>();
      Workers workers = Workers.of(2 + seed % 7).withStrategy(Strategies.named(name));
      assertThat(run(workers.simulated(seed), Chores.numbered(CHORES, done::add))).isPositive();
      assertThat(done.stream().sorted()).isEqualTo(IntStream.range(0, CHORES).boxed().toList());
    }
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void everyChoreIsDoneOnceOnThreads(String name) {
    try (Crew crew = new Crew(Workers.of(4).withStrategy(Strategies.named(name)))) {
      while (crew.handOvers() < 50) {
        AtomicIntegerArray times = new AtomicIntegerArray(2 * CHORES);
        crew.run(
            List.of(
                Chores.numbered(CHORES, times::incrementAndGet),
                Chores.numbered(
                    CHORES,
                    id -> {
                      LockSupport.parkNanos(1000);
                      times.incrementAndGet(CHORES + id);
                    })),
            () -> Long.MAX_VALUE);
        assertThat(IntStream.range(0, times.length()).map(times::get)).containsOnly(1);
      }
    }
  }

  @Test
  void aSeedFixesASimulationAndEachStrategyHasItsOwnOrder() {
    Workers workers = Workers.of(3).simulated(7);
    assertThat(orderOf(workers)).isEqualTo(orderOf(workers));
    assertThat(orderOf(workers)).isNotEqualTo(orderOf(workers.simulated(8)));
    assertThat(strategies().stream().map(it -> orderOf(workers.withStrategy(Strategies.named(it)))))
        .doesNotHaveDuplicates();
  }

  @Test
  void aSpeculatingWorkerTakesMandatoryWorkFirst() {
    List<Chore> mandatory =
        IntStream.range(0, 200)
            .mapToObj(id -> new Chore(id, Piece.Kind.AND, 0, 1, false, 1))
            .toList();
    List<Chore> all = new ArrayList<>(mandatory);
    IntStream.range(200, 400)
        .forEach(id -> all.add(0, new Chore(id, Piece.Kind.AND, 0, 2, true, 1)));
    Strategy suspending = Strategies.named("least-speculative");
    assertThat(lastMandatory(all, suspending))
        .isLessThan(lastMandatory(all, Strategies.named("richest")));
  }

  private static int lastMandatory(List<Chore> chores, Strategy strategy) {
    List<Boolean> mandatory = new ArrayList<>();
    run(
        Workers.of(3).withStrategy(strategy).simulated(1),
        new Chores(chores, id -> mandatory.add(id < 200)));
    return mandatory.lastIndexOf(true);
  }

  @Test
  void aFailureCancelsTheRestAndIsThrown() {
    AtomicInteger done = new AtomicInteger();
    RuntimeException failure = new IllegalStateException("chore 50");
    Region region =
        Chores.numbered(
            CHORES,
            id -> {
              if (done.incrementAndGet() == 50) {
                throw failure;
              }
            });
    assertThatThrownBy(() -> run(Workers.of(4).simulated(1), region)).isSameAs(failure);
    assertThat(done).hasValue(50);
  }

  @Test
  void anInterruptEndsTheCallAndStays() {
    Region region = Chores.numbered(CHORES, id -> Thread.currentThread().interrupt());
    assertThatThrownBy(() -> run(Workers.of(2).simulated(1), region))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void theCallerDoesItAllIfTheHostsExecutorDoesNotHelp() {
    Executor refusing =
        task -> {
          throw new RejectedExecutionException();
        };
    for (Executor executor : List.of(refusing, Runnable::run, task -> {})) {
      assertThat(orderOf(Workers.of(3).on(executor))).hasSize(CHORES).isSorted();
    }
  }

  @Test
  void idleWorkersParkAndNoneOutlivesClose() {
    Set<Thread> helpers = ConcurrentHashMap.newKeySet();
    Thread caller = Thread.currentThread();
    try (Crew crew = new Crew(Workers.of(3))) {
      while (helpers.isEmpty()) {
        crew.run(
            List.of(
                Chores.numbered(
                    CHORES,
                    id -> {
                      helpers.add(Thread.currentThread());
                      LockSupport.parkNanos(1000);
                    })),
            () -> Long.MAX_VALUE);
        helpers.remove(caller);
      }
      // While the only chore is being done, the others have nothing to take.
      crew.run(
          List.of(Chores.numbered(1, id -> awaitParked(helpers, caller))), () -> Long.MAX_VALUE);
    }
    assertThat(helpers).noneMatch(Thread::isAlive);
  }

  private static void awaitParked(Set<Thread> threads, Thread caller) {
    for (Thread thread : threads) {
      while (thread != Thread.currentThread() && thread.getState() != Thread.State.WAITING) {
        LockSupport.parkNanos(caller, 100_000);
      }
    }
  }
}
