package dev.rondo.trace.plan;

import dev.rondo.trace.plan.ClusterTree.Cluster;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Sih and Lee's declustering. Everything starts on the fastest processor. The joins of the {@link
 * ClusterTree} are undone from the top, and a half moves to another processor if the schedule
 * gains. Then the chains that limit the schedule are shifted, and at last broken into single tasks.
 *
 * <p>Every trial schedules the whole graph, so the number of trials shrinks as the graph grows.
 */
final class Decluster {
  private static final long STEPS = 50_000_000;
  private static final int TRIALS_PER_PROCESSOR = 4;

  private final CostModel costs;
  private final Constraints constraints;
  private final int[] order;
  private int[] home;
  private Timetable best;
  private long trialsLeft;

  private Decluster(CostModel costs, Constraints constraints) {
    this.costs = costs;
    this.constraints = constraints;
    order = costs.graph.inLevelOrder();
    home = new int[order.length];
    Arrays.fill(home, costs.fastest());
    best = new Timetable(costs, constraints).follow(order, home);
    long affordable = STEPS / (costs.graph.extent() + costs.processors);
    trialsLeft = Math.max(affordable, Math.min(TRIALS_PER_PROCESSOR * costs.processors, 1024));
  }

  static Timetable schedule(CostModel costs, Constraints constraints) {
    Decluster search = new Decluster(costs, constraints);
    if (costs.processors > 1) {
      search.run(new ClusterTree(costs.graph));
    }
    return search.best;
  }

  private void run(ClusterTree tree) {
    long forShifting = trialsLeft / 8;
    for (Cluster join : tree.joins()) {
      if (trialsLeft > forShifting && !tryMoving(join.halves.getFirst().tasks())) {
        tryMoving(join.halves.get(1).tasks());
      }
    }
    best.limitingChain().stream().map(tree::chainOf).distinct().forEach(c -> tryMoving(c.chain));
    best.limitingChain().forEach(task -> tryMoving(List.of(task)));
  }

  /** Moves tasks to the other processor that would be done with them soonest, if that is better. */
  private boolean tryMoving(List<Integer> tasks) {
    if (trialsLeft <= 0) {
      return false;
    }
    trialsLeft--;
    double cost = tasks.stream().mapToDouble(costs.graph::cost).sum();
    double[] load = new double[costs.processors];
    for (int task : order) {
      load[home[task]] += costs.graph.cost(task);
    }
    int from = home[tasks.getFirst()];
    int to =
        IntStream.range(0, costs.processors)
            .filter(p -> p != from)
            .boxed()
            .min(
                Comparator.<Integer>comparingDouble(p -> (load[p] + cost) / costs.pace(p))
                    .thenComparingDouble(p -> costs.delay(tasks.getFirst(), from, p)))
            .orElseThrow();
    int[] moved = home.clone();
    tasks.forEach(task -> moved[task] = to);
    Timetable trial = new Timetable(costs, constraints).follow(order, moved);
    boolean evener = (load[to] + cost) / costs.pace(to) < load[from] / costs.pace(from);
    // Two processors may end together, and relieving only one of them gains nothing yet.
    if (trial.makespan() < best.makespan() || (trial.makespan() == best.makespan() && evener)) {
      best = trial;
      home = moved;
      return true;
    }
    return false;
  }
}
