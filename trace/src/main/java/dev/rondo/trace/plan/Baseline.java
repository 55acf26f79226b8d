package dev.rondo.trace.plan;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.trace.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a workload really takes. A trace has the shape of the work, but its times include tracing
 * and usually a cold JVM, and its threads took turns.
 *
 * @param oneWorker the untraced time with one worker
 * @param twoWorkers the same with two, if it is known
 */
public record Baseline(double oneWorker, @Nullable Double twoWorkers) {
  /** A graph that keeps fewer cores busy than this says nothing of how they contend. */
  private static final double LEAST_BUSY = 1.2;

  public Baseline {
    if (!isTime(oneWorker) || (twoWorkers != null && !isTime(twoWorkers))) {
      throw new PlanException("a baseline must be a positive time");
    }
  }

  private static boolean isTime(double nanos) {
    return nanos > 0 && nanos < 1e18;
  }

  /**
   * Solves a trace's answered queries again and again on this machine: for about {@code each} with
   * one worker and, if it has two cores, as long again with two.
   */
  public static Baseline measure(Problem problem, Duration each) {
    double one = warmTime(problem, 1, each);
    boolean parallel = Runtime.getRuntime().availableProcessors() > 1;
    return new Baseline(one, parallel ? warmTime(problem, 2, each) : null);
  }

  /** The median of the later half of the runs; the earlier half warms the JVM up. */
  private static double warmTime(Problem problem, int workers, Duration patience) {
    Options options = problem.options().withWorkers(Workers.of(workers));
    List<Long> times = new ArrayList<>();
    long spent = 0;
    while (times.size() < 2 || spent < patience.toNanos()) {
      long time = 1 + problem.versions().map(it -> solve(it, options)).sum().longValue();
      times.add(time);
      spent += time;
    }
    List<Long> warm = times.stream().skip(times.size() / 2).sorted().toList();
    return (double) warm.get(warm.size() / 2);
  }

  private static long solve(Problem.Version version, Options options) {
    var goals = version.queries().filter(query -> query.answer() != null).map(Problem.Query::goal);
    long start = System.nanoTime();
    try (Solver solver = Solver.of(version.host(), options)) {
      solver.solveAll(goals);
      return System.nanoTime() - start;
    }
  }

  /**
   * Scales a graph's costs to the time with one worker. What two workers lose against a plan for
   * two cores becomes its contention.
   */
  public TaskGraph fit(TaskGraph graph, double grain) {
    TaskGraph scaled = graph.scaledTo(oneWorker);
    if (twoWorkers == null) {
      return scaled;
    }
    TaskGraph tasks = Planner.DEFAULT.merge(scaled, grain);
    double busy = tasks.busy(2);
    if (busy < LEAST_BUSY) {
      return scaled;
    }
    double ideal = Planner.DEFAULT.plan(tasks, Platform.cores(2)).makespan();
    return scaled.withContention(Math.max(0, twoWorkers / ideal - 1) / (busy - 1));
  }
}
