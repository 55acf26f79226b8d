package dev.rondo.trace.plan;

import java.util.Comparator;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Sih and Lee's dynamic level scheduler. Each step takes the pair of a ready task and a processor
 * with the highest dynamic level: the task's static level, less the time at which it could start
 * there, plus what that processor saves over one of median speed.
 *
 * <p>A step weighs only the ready tasks of highest static level. Weighing them all would be
 * quadratic on a batch of independent queries.
 */
final class DynamicLevel {
  private static final int MOST_CANDIDATES = 32;
  private static final int PAIRS_PER_STEP = 512;

  private final CostModel costs;
  private final Timetable table;
  private final double medianPace;

  /** A ready task, with what its placed inputs mean for each processor. */
  private final class Candidate {
    final int task;
    final double[] arrival = new double[costs.processors];
    final double[] busTime = new double[costs.processors];

    Candidate(int task) {
      this.task = task;
      for (int p = 0; p < costs.processors; p++) {
        arrival[p] = table.inputsArrive(task, p);
        busTime[p] = table.busTime(task, p);
      }
    }

    double finishOn(int p) {
      double start = Math.max(table.freeAt(p), arrival[p]);
      if (busTime[p] > 0) {
        start = Math.max(start, table.busFreeAt() + busTime[p]);
      }
      return start + costs.runTime(task, p);
    }

    double dynamicLevel(int p) {
      return (costs.graph.level(task) + costs.graph.cost(task)) / medianPace - finishOn(p);
    }
  }

  private DynamicLevel(CostModel costs, Constraints constraints) {
    this.costs = costs;
    table = new Timetable(costs, constraints);
    double[] paces =
        IntStream.range(0, costs.processors).mapToDouble(costs::pace).sorted().toArray();
    medianPace = paces[paces.length / 2];
  }

  static Timetable schedule(CostModel costs, Constraints constraints) {
    return new DynamicLevel(costs, constraints).run();
  }

  private Timetable run() {
    TaskGraph graph = costs.graph;
    int width = Math.clamp(PAIRS_PER_STEP / costs.processors, 1, MOST_CANDIDATES);
    ReadyTasks ready = new ReadyTasks(graph);
    TreeSet<Candidate> window = new TreeSet<>(Comparator.comparing(c -> c.task, graph::byLevel));
    for (int step = 0; step < graph.size(); step++) {
      while (!ready.isEmpty()
          && (window.size() < width || graph.byLevel(ready.peek(), window.last().task) < 0)) {
        window.add(new Candidate(ready.take()));
        if (window.size() > width) {
          ready.putBack(window.last().task);
          window.remove(window.last());
        }
      }
      Candidate placed = placeBest(window);
      window.remove(placed);
      ready.done(placed.task);
    }
    return table;
  }

  private Candidate placeBest(SortedSet<Candidate> window) {
    Candidate best = window.first();
    int bestOn = -1;
    double highest = Double.NEGATIVE_INFINITY;
    for (Candidate candidate : window) {
      int on = table.constraints.best(candidate.task, candidate::finishOn);
      double level = candidate.dynamicLevel(on);
      if (level > highest) {
        best = candidate;
        bestOn = on;
        highest = level;
      }
    }
    table.place(best.task, bestOn);
    return best;
  }
}
