package dev.rondo.trace.plan;

import java.util.BitSet;
import java.util.List;

/**
 * Makes plans. The same settings, graph and platform always give the same plan.
 *
 * @param seed of {@link Selection#ANNEAL}
 */
public record Planner(Algorithm algorithm, Selection selection, List<Pin> pins, long seed) {
  /** Dynamic levels on all machines, with no pins. */
  public static final Planner DEFAULT =
      new Planner(Algorithm.DYNAMIC_LEVEL, Selection.ALL, List.of(), 0);

  private static final List<Integer> CURVE_CORES = List.of(1, 2, 4, 8, 16, 32, 64);

  /** The predicted time on one machine with this many reference cores. */
  public record Point(int cores, double makespan, double speedup) {}

  public Planner {
    pins = List.copyOf(pins);
  }

  /**
   * Merges the goals that cost less than {@code grain}, plans them, and adds the curve and the
   * critical path. It throws as {@link #plan} does.
   */
  public Forecast forecast(TaskGraph goals, double grain, Platform platform) {
    TaskGraph tasks = merge(goals, grain);
    return new Forecast(algorithm, plan(tasks, platform), goals.criticalPath(), curve(tasks));
  }

  TaskGraph merge(TaskGraph graph, double grain) {
    return Merging.merge(graph, grain, pins);
  }

  /**
   * Plans a graph onto some or all of the machines.
   *
   * @throws PlanException if a pin is impossible or the memory is too small
   */
  public Plan plan(TaskGraph graph, Platform platform) {
    Subsets subsets = new Subsets(graph, platform, some -> schedule(graph, some, pins));
    BitSet chosen =
        switch (selection) {
          case ALL -> subsets.all();
          case GREEDY -> Greedy.select(subsets);
          case ANNEAL -> Annealing.select(subsets, seed);
        };
    // A search that finds nothing feasible returns all machines, which then report the cause.
    return schedule(graph, platform.only(chosen), pins).toPlan();
  }

  /** The speed-up on 1, 2, 4 and so on to 64 cores of one machine, without pins. */
  List<Point> curve(TaskGraph graph) {
    return CURVE_CORES.parallelStream().map(cores -> point(graph, cores)).toList();
  }

  private Point point(TaskGraph graph, int cores) {
    Plan plan = schedule(graph, Platform.cores(cores), List.of()).toPlan();
    return new Point(cores, plan.makespan(), plan.speedup());
  }

  private Timetable schedule(TaskGraph graph, Platform platform, List<Pin> held) {
    CostModel costs = new CostModel(graph, platform);
    return algorithm.schedule(costs, new Constraints(costs, held));
  }
}
