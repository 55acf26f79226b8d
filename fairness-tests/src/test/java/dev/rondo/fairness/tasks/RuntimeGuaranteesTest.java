package dev.rondo.fairness.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.fairness.tasks.Simulation.Outcome;
import dev.rondo.fairness.tasks.TaskGraph.Action;
import dev.rondo.fairness.tasks.TaskGraph.Fork;
import dev.rondo.runtime.Coordinator.State;
import dev.rondo.runtime.Explorers;
import dev.rondo.runtime.Schedule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

@PropertyDefaults(tries = 400)
@StatisticsReport(onFailureOnly = true)
class RuntimeGuaranteesTest {
  @Provide
  Arbitrary<TaskGraph> graphs() {
    return Arbitraries.oneOf(TaskGraphs.any(), TaskGraphs.crowds());
  }

  @Provide
  Arbitrary<TaskGraph> crowds() {
    return TaskGraphs.crowds();
  }

  @Provide
  Arbitrary<TaskGraph> finite() {
    return TaskGraphs.finite();
  }

  @Provide
  Arbitrary<TaskGraph> waiting() {
    return TaskGraphs.waiting();
  }

  @Provide
  Arbitrary<Scenario> wakeUps() {
    return Schedules.withWakeUps();
  }

  @Provide
  Arbitrary<Scenario> cancellations() {
    return Schedules.withCancellations();
  }

  @Property(seed = "1")
  void everyRunnableTaskIsPolledWithinTheBound(
      @ForAll("graphs") TaskGraph graph, @ForAll("cancellations") Scenario scenario) {
    assertThat(Simulation.run(graph, scenario, 400).violations())
        .doesNotContainKey(Guarantee.BOUNDED_WAITING);
  }

  @Property(seed = "2")
  void nothingIsPolledTwiceInARound(
      @ForAll("graphs") TaskGraph graph, @ForAll("cancellations") Scenario scenario) {
    assertThat(Simulation.run(graph, scenario, 200).violations())
        .doesNotContainKey(Guarantee.ROUNDS);
  }

  @Property(seed = "3")
  void aSelfWakerCannotHoldOneDriverCall(
      @ForAll("crowds") TaskGraph crowd,
      @ForAll("wakeUps") Scenario scenario,
      @ForAll @IntRange(max = 100) int polls) {
    Outcome outcome = Simulation.run(crowd, scenario, polls);

    assertThat(outcome.state()).isEqualTo(State.RUNNABLE);
    assertThat(outcome.polls()).isEqualTo(polls);
  }

  @Property(seed = "4", tries = 200)
  void aFiniteSiblingFinishesBesideInfiniteOnes(
      @ForAll("finite") TaskGraph finite,
      @ForAll("crowds") TaskGraph crowd,
      @ForAll("wakeUps") Scenario scenario) {
    TaskGraph race = TaskGraph.of(new Fork(List.of(crowd, finite), false));

    assertThat(Simulation.run(race, scenario, 1_000_000).completed()).isTrue();
  }

  @Property(seed = "5")
  void cancellationDrainsEveryChildOnceBeforeItsScopeIsReleased(
      @ForAll("graphs") TaskGraph graph,
      @ForAll("cancellations") Scenario scenario,
      @ForAll @IntRange(max = 40) int moment) {
    assertThat(Simulation.run(graph, scenario, moment).violations())
        .doesNotContainKey(Guarantee.DRAINING);
  }

  @Property(seed = "6")
  void aDeadlockIsDiagnosedExactlyWhenNoTaskHasALiveWakeSource(
      @ForAll("waiting") TaskGraph graph, @ForAll("wakeUps") Scenario scenario) {
    State expected = new WaitModel(scenario).finalState(graph);
    Outcome outcome = Simulation.run(graph, scenario, 1_000_000);

    assertThat(outcome.state()).isEqualTo(expected);
    assertThat(outcome.report().contains("waits on `signal")).isEqualTo(expected == State.STUCK);
    Statistics.collect(expected);
    Statistics.coverage(seen ->
        List.of(State.FINISHED, State.WAITING, State.STUCK)
            .forEach(state -> seen.check(state).count(count -> count >= 20)));
  }

  @Example
  void aRaceDrainsUnderEveryOrderOfPollsAndMomentOfCancellation() {
    TaskGraph yielding = TaskGraph.of(new TaskGraph.Yield());
    TaskGraph inner =
        TaskGraph.of(new Fork(List.of(yielding, TaskGraph.of(new TaskGraph.Fail())), true));
    TaskGraph race = TaskGraph.of(new Fork(List.of(inner, yielding), false));
    List<Outcome> outcomes = new ArrayList<>();
    for (int moment = 0; moment < 12; moment++) {
      List<Scenario.Event> cancel = List.of(new Scenario.Event(moment, true, 1));
      assertThat(
              Explorers.exhaustively(
                  10_000,
                  policy ->
                      outcomes.add(
                          Simulation.run(
                              race, new Scenario(new Schedule(policy, 1, 1), cancel), 99))))
          .isTrue();
    }

    assertThat(outcomes).allMatch(outcome -> outcome.violations().isEmpty());
    assertThat(outcomes).extracting(Outcome::completed).contains(true, false);
  }

  /** Finds where a graph comes to rest, by rereading it until no new signal is given. */
  private static final class WaitModel {
    private final Set<Integer> fired = new HashSet<>();
    private final Set<Integer> given = new HashSet<>();
    private boolean onWaker;

    WaitModel(Scenario scenario) {
      scenario.events().forEach(event -> fired.add(event.target() % TaskGraphs.CHANNELS));
    }

    State finalState(TaskGraph graph) {
      while (true) {
        int before = given.size();
        onWaker = false;
        boolean ended = ends(graph);
        if (given.size() == before) {
          return ended ? State.FINISHED : onWaker ? State.WAITING : State.STUCK;
        }
      }
    }

    private boolean ends(TaskGraph task) {
      return task.actions().stream().allMatch(this::ends);
    }

    private boolean ends(Action action) {
      switch (action) {
        case TaskGraph.Signal signal -> given.add(signal.signal());
        case TaskGraph.AwaitSignal wait -> {
          return given.contains(wait.signal());
        }
        case TaskGraph.AwaitWaker wait -> {
          onWaker |= !fired.contains(wait.waker());
          return fired.contains(wait.waker());
        }
        case Fork fork -> {
          return !fork.children().stream().map(this::ends).toList().contains(false);
        }
        default -> {}
      }
      return true;
    }
  }
}
