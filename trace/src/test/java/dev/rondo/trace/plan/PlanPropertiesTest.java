package dev.rondo.trace.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PlanPropertiesTest {
  @Property(tries = 600, seed = "1", maxDiscardRatio = 1)
  void everyPlanIsValid(
      @ForAll long seed,
      @ForAll @IntRange(min = 4, max = 40) int tasks,
      @ForAll Algorithm algorithm) {
    Random random = new Random(seed);
    Planner planner = new Planner(algorithm, Selection.ALL, Samples.pins(random), 0);
    TaskGraph graph = planner.merge(Samples.graph(random, tasks), random.nextInt(2) * 50_000);
    Platform platform = Samples.platform(random, 1 + random.nextInt(4));
    Assume.that(time(planner, graph, platform) < Subsets.INFEASIBLE);
    Validity.check(planner.plan(graph, platform), planner.pins());
  }

  @Property(tries = 200, seed = "2")
  void levelIsOptimalOnUnitInTrees(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 12) int tasks,
      @ForAll @IntRange(min = 1, max = 4) int cores) {
    Random random = new Random(seed);
    int[] parent =
        IntStream.range(0, tasks)
            .map(t -> t + 1 + random.nextInt(Math.max(1, tasks - t - 1)))
            .toArray();
    TaskGraph.Builder tree = new TaskGraph.Builder();
    for (int task = 0; task < tasks; task++) {
      int own = task;
      List<TaskGraph.Goal> goals = Samples.task("S" + task, "T", 1).goals();
      tree.add(
          new TaskGraph.Task(goals, 1, 0, 0),
          IntStream.range(0, task).filter(child -> parent[child] == own).toArray());
    }
    TaskGraph graph = tree.build();
    Platform free = Samples.hes("m inner_latency=0s np=" + cores);
    assertThat(Samples.planner(Algorithm.LEVEL).plan(graph, free).makespan())
        .isEqualTo(fewestSteps(graph, cores));
  }

  /** Breadth-first search over the sets of finished tasks. */
  private static int fewestSteps(TaskGraph graph, int cores) {
    Set<Integer> states = Set.of(0);
    int steps = 0;
    for (; !states.contains((1 << graph.size()) - 1); steps++) {
      Set<Integer> next = new HashSet<>();
      for (int done : states) {
        int ready = 0;
        for (int task = 0; task < graph.size(); task++) {
          if (IntStream.of(graph.inputs(task)).allMatch(input -> (done >> input & 1) == 1)) {
            ready |= (1 << task) & ~done;
          }
        }
        for (int run = ready; run > 0; run = (run - 1) & ready) {
          if (Integer.bitCount(run) <= cores) {
            next.add(done | run);
          }
        }
      }
      states = next;
    }
    return steps;
  }

  @Property(tries = 30, seed = "3")
  void theSameSeedGivesTheSamePlan(@ForAll long seed, @ForAll Algorithm algorithm) {
    List<Plan> plans = new ArrayList<>();
    for (int run = 0; run < 2; run++) {
      Random random = new Random(seed);
      Planner planner = new Planner(algorithm, Selection.ANNEAL, List.of(), seed);
      plans.add(planner.plan(Samples.graph(random, 6), Samples.platform(random, 7)));
    }
    assertThat(plans.get(0).platform()).isEqualTo(plans.get(1).platform());
    assertThat(plans.get(0).slots()).isEqualTo(plans.get(1).slots());
    assertThat(plans.get(0).transfers()).isEqualTo(plans.get(1).transfers());
  }

  @Property(tries = 80, seed = "4", maxDiscardRatio = 1)
  void annealingIsNearTheBestSubsetAndNoWorseThanGreedy(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 8) int machines) {
    Random random = new Random(seed);
    TaskGraph graph = Samples.graph(random, 20);
    Platform platform = Samples.platform(random, machines);
    List<Pin> pins = Samples.pins(random);
    Planner plain = new Planner(Algorithm.DYNAMIC_LEVEL, Selection.ALL, pins, 0);
    double best =
        IntStream.range(1, 1 << machines)
            .mapToDouble(set -> time(plain, graph, platform.only(BitSet.valueOf(new long[] {set}))))
            .min()
            .orElseThrow();
    Assume.that(best < Subsets.INFEASIBLE);
    Plan greedy = new Planner(plain.algorithm(), Selection.GREEDY, pins, 0).plan(graph, platform);
    Plan annealed =
        new Planner(plain.algorithm(), Selection.ANNEAL, pins, seed).plan(graph, platform);
    Validity.check(greedy, pins);
    Validity.check(annealed, pins);
    assertThat(annealed.makespan()).isBetween(best, Math.min(best * 1.02, greedy.makespan()));
  }

  @Property(tries = 200, seed = "5")
  void mergingKeepsTheGoalsTheWorkAndTheOrder(@ForAll long seed) {
    Random random = new Random(seed);
    TaskGraph graph = Samples.graph(random, 30);
    TaskGraph merged = Planner.DEFAULT.merge(graph, random.nextInt(200_000));
    assertThat(merged.work()).isCloseTo(graph.work(), within(1e-3));
    for (int task = 0; task < graph.size(); task++) {
      int user = holder(merged, graph.task(task).head());
      for (int input : graph.inputs(task)) {
        int source = holder(merged, graph.task(input).head());
        assertThat(source == user || IntStream.of(merged.inputs(user)).anyMatch(i -> i == source))
            .isTrue();
      }
    }
  }

  private static int holder(TaskGraph graph, TaskGraph.Goal goal) {
    int[] holders =
        IntStream.range(0, graph.size())
            .filter(t -> graph.task(t).goals().contains(goal))
            .toArray();
    assertThat(holders).hasSize(1);
    return holders[0];
  }

  private static double time(Planner planner, TaskGraph graph, Platform platform) {
    try {
      return planner.plan(graph, platform).makespan();
    } catch (PlanException e) {
      return Subsets.INFEASIBLE;
    }
  }
}
