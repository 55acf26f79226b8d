package dev.rondo.trace.plan;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The scheduler of Arioli, Drummond, Duff and Ruiz: tasks are dealt out heaviest first. Each goes
 * where the load, plus its messages to the neighbours dealt so far, is least. Links inside a
 * cluster are the cheapest, so tasks that communicate stay in one until its load outweighs that.
 */
final class Weighted {
  private Weighted() {}

  static Timetable schedule(CostModel costs, Constraints constraints) {
    TaskGraph graph = costs.graph;
    Constraints dealing = constraints.copy();
    double[] load = new double[costs.processors];
    int[] home = new int[graph.size()];
    Arrays.fill(home, -1);
    Comparator<Integer> heaviestFirst = Comparator.comparingDouble(task -> -graph.cost(task));
    for (int task : IntStream.range(0, graph.size()).boxed().sorted(heaviestFirst).toList()) {
      int on =
          dealing.best(
              task, p -> load[p] + costs.runTime(task, p) + messages(costs, home, task, p));
      dealing.settle(task, on);
      home[task] = on;
      load[on] += costs.runTime(task, on);
    }
    return new Timetable(costs, dealing).follow(graph.inLevelOrder(), home);
  }

  private static double messages(CostModel costs, int[] home, int task, int on) {
    double time = 0;
    for (int input : costs.graph.inputs(task)) {
      time += home[input] < 0 ? 0 : costs.delay(input, home[input], on);
    }
    for (int user : costs.graph.users(task)) {
      time += home[user] < 0 ? 0 : costs.delay(task, on, home[user]);
    }
    return time;
  }
}
