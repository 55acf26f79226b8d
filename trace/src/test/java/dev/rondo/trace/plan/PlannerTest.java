package dev.rondo.trace.plan;

import static dev.rondo.trace.plan.Samples.hes;
import static dev.rondo.trace.plan.Samples.independent;
import static dev.rondo.trace.plan.Samples.planner;
import static dev.rondo.trace.plan.Samples.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlannerTest {
  private static final double MS = 1e6;

  private static TaskGraph diamond(double side) {
    TaskGraph.Builder graph = new TaskGraph.Builder();
    int base = graph.add(task("A", "Base", side));
    int left = graph.add(task("A", "Left", side), base);
    int right = graph.add(task("A", "Right", 2 * side), base);
    graph.add(task("A", "Top", side), left, right);
    return graph.build();
  }

  @ParameterizedTest
  @EnumSource
  void independentTasksFillAllCores(Algorithm algorithm) {
    Plan plan = planner(algorithm).plan(independent(64, MS), Platform.cores(8));
    assertThat(plan.makespan()).isEqualTo(8 * MS).isEqualTo(plan.lowerBound());
    assertThat(plan.speedup()).isEqualTo(8);
    assertThat(plan.utilisation()).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void onlyLevelSendsWorkOverALinkThatCostsMore(Algorithm algorithm) {
    Plan plan = planner(algorithm).plan(diamond(MS), hes("a latency=1s\nb"));
    assertThat(plan.makespan() > 5 * MS).isEqualTo(algorithm == Algorithm.LEVEL);
  }

  @ParameterizedTest
  @EnumSource
  void anEmptyGraphTakesNoTime(Algorithm algorithm) {
    Planner planner = new Planner(algorithm, Selection.ANNEAL, List.of(), 0);
    Plan plan = planner.plan(independent(0, 0), hes("a np=2\nb"));
    assertThat(plan.makespan()).isZero();
    assertThat(plan.speedup()).isEqualTo(1);
    assertThat(plan.graph().criticalPath()).isEmpty();
  }

  @Test
  void workIsSharedInProportionToSpeed() {
    Plan plan = Planner.DEFAULT.plan(independent(40, MS), hes("fast sp=3000\nslow"));
    assertThat(plan.slots()).filteredOn(slot -> slot.processor() == 0).hasSize(30);
  }

  @Test
  void messagesQueueOnABus() {
    TaskGraph.Builder graph = new TaskGraph.Builder();
    graph.add(
        task("A", "Top", 0), graph.add(task("A", "Left", 0)), graph.add(task("A", "Right", 0)));
    Planner pinned =
        planner(
            Algorithm.DYNAMIC_LEVEL, Pin.parse("Top@a"), Pin.parse("Left@b"), Pin.parse("Right@c"));
    double full = pinned.plan(graph.build(), hes("a\nb\nc")).makespan();
    assertThat(pinned.plan(graph.build(), hes("network=bus\na\nb\nc")).makespan())
        .isPositive()
        .isEqualTo(2 * full);
  }

  @Test
  void theCriticalPathBoundsTheCurve() {
    TaskGraph graph = diamond(MS);
    assertThat(graph.criticalPath())
        .extracting(t -> t.head().trait())
        .containsExactly("Base", "Right", "Top");
    assertThat(Planner.DEFAULT.curve(graph))
        .extracting(Planner.Point::speedup)
        .containsExactly(1.0, 1.25, 1.25, 1.25, 1.25, 1.25, 1.25);
  }

  @Test
  void smallGoalsMergeUnlessPinned() {
    assertThat(Planner.DEFAULT.merge(diamond(1), 10).size()).isEqualTo(1);
    assertThat(Planner.DEFAULT.merge(diamond(10), 10).size()).isEqualTo(4);
    assertThat(planner(Algorithm.LEVEL, Pin.parse("Left@a")).merge(diamond(1), 10).size())
        .isEqualTo(3);
  }

  @Test
  void smallQueriesGoInBatches() {
    assertThat(Planner.DEFAULT.merge(independent(100, 1), 10).size()).isEqualTo(10);
    assertThat(Planner.DEFAULT.merge(independent(100, 10), 10).size()).isEqualTo(100);
  }

  @Test
  void theCriticalPathNamesGoalsThatWereMerged() {
    Forecast forecast = Planner.DEFAULT.forecast(diamond(1).scaledTo(50), 100, Platform.cores(2));
    assertThat(forecast.plan().slots()).hasSize(1);
    assertThat(forecast.plan().makespan()).isEqualTo(50);
    assertThat(forecast.criticalPath()).extracting(t -> t.cost()).containsExactly(10.0, 20.0, 10.0);
  }

  @Test
  void anImpossiblePinIsNamed() {
    assertRefused("pin `Top@gpu` is impossible: there is no such processor", Pin.parse("Top@gpu"));
    assertRefused("pin `Top@a:2` is impossible", Pin.parse("Top@a:2"));
    assertRefused("pin `Copy@a` is impossible: no such goal or trait", Pin.parse("Copy@a"));
    assertRefused("pin `Top@a` and pin `A:Top@b`", Pin.parse("Top@a"), Pin.parse("A:Top@b"));
    assertRefused("no room for `A: Top` under pin `Top@b`", Pin.parse("Top@b"));
    assertThatThrownBy(() -> Pin.parse("Top")).hasMessageContaining("`Top` must be GOAL@PLACE");
  }

  private static void assertRefused(String message, Pin... pins) {
    assertThatThrownBy(
            () -> planner(Algorithm.LEVEL, pins).plan(diamond(1), hes("a np=2\nb memory=10B")))
        .isInstanceOf(PlanException.class)
        .hasMessageContaining(message);
  }

  @Test
  void greedyAddsMachinesUntilTheAnswersFit() {
    Planner greedy = new Planner(Algorithm.DYNAMIC_LEVEL, Selection.GREEDY, List.of(), 0);
    assertThat(greedy.plan(diamond(1), hes("a\nb\nc")).platform().machines()).hasSize(1);
    assertThat(greedy.plan(diamond(1), hes("* memory=200B\na\nb\nc")).platform().machines())
        .hasSize(2);
    assertThatThrownBy(() -> greedy.plan(diamond(1), hes("* memory=100B\na\nb\nc")))
        .hasMessageContaining("not enough memory")
        .hasMessageContaining("400 bytes");
  }

  /** The case in docs/planning.md. */
  @Test
  void annealingEscapesALocalMinimumOfGreedy() {
    Platform office =
        hes(
            """
            * site=office
            desk    sp=2000 bandwidth=10Gbit/s
            storage sp=10   bandwidth=10Gbit/s
            laptop  sp=2000 bandwidth=100Mbit/s
            """);
    TaskGraph graph = independent(16, MS);
    Plan greedy =
        new Planner(Algorithm.DYNAMIC_LEVEL, Selection.GREEDY, List.of(), 0).plan(graph, office);
    Plan annealed =
        new Planner(Algorithm.DYNAMIC_LEVEL, Selection.ANNEAL, List.of(), 0).plan(graph, office);
    assertThat(greedy.platform().processorNames()).containsExactly("desk");
    assertThat(greedy.makespan()).isEqualTo(8 * MS);
    assertThat(annealed.platform().processorNames()).containsExactly("desk", "laptop");
    assertThat(annealed.makespan()).isEqualTo(4 * MS);
  }

  @Test
  void aHundredThousandTasksArePlannedCloseToTheBound() {
    Plan plan = Planner.DEFAULT.plan(Samples.graph(new Random(2), 100_000), Platform.cores(16));
    assertThat(plan.makespan()).isLessThan(1.1 * plan.lowerBound());
  }
}
