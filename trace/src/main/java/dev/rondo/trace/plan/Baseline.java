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
 * What a workload really takes. A trace has the shape of the work, but can only estimate its time:
 * it was slowed by tracing and usually by a cold JVM, and its threads took turns.
 *
 * @param oneWorker the untraced time with one worker
 * @param twoWorkers the same with two, if it is known
 */
public record Baseline(double oneWorker, @Nullable Double twoWorkers) {
  /** A graph that keeps fewer cores busy than this says nothing of how they contend. */
  private static final double LEAST_BUSY = 1.2;

  /** A slow workload gets this many runs in a reading, unless they outlast as many spells. */
  private static final int RUNS_IN_A_READING = 5;

  private static final int STEADY_READINGS = 3;
  private static final int MOST_READINGS = 15;
  private static final double LEAST_GAIN = 0.95;

  public Baseline {
    if (!isTime(oneWorker) || (twoWorkers != null && !isTime(twoWorkers))) {
      throw new PlanException("a baseline must be a positive time");
    }
  }

  private static boolean isTime(double nanos) {
    return nanos > 0 && nanos < 1e18;
  }

  /**
   * Solves a trace's answered queries again and again on this machine, until the time stops
   * falling: with one worker and then, if there are two cores, with two.
   *
   * @param spell how long to keep solving for one reading; it takes 4 to 15 readings each time
   */
  public static Baseline measure(Problem problem, Duration spell) {
    double one = warmTime(problem, 1, spell);
    boolean parallel = Runtime.getRuntime().availableProcessors() > 1;
    return new Baseline(one, parallel ? warmTime(problem, 2, spell) : null);
  }

  /** The JIT compiler gains in leaps, so only several readings without a gain show it is done. */
  private static double warmTime(Problem problem, int workers, Duration spell) {
    Options options = problem.options().withWorkers(Workers.of(workers));
    List<Long> readings = new ArrayList<>();
    long best = Long.MAX_VALUE;
    for (int steady = 0; steady < STEADY_READINGS && readings.size() < MOST_READINGS; ) {
      long reading = reading(problem, options, spell);
      readings.add(reading);
      steady = reading < LEAST_GAIN * best ? 0 : steady + 1;
      best = Math.min(best, reading);
    }
    return (double) median(readings.subList(readings.size() - STEADY_READINGS, readings.size()));
  }

  private static long reading(Problem problem, Options options, Duration spell) {
    List<Long> times = new ArrayList<>();
    long start = System.nanoTime();
    long spent;
    do {
      times.add(1 + problem.versions().map(it -> solve(it, options)).sum().longValue());
      spent = System.nanoTime() - start;
    } while (spent < spell.toNanos() * (times.size() < RUNS_IN_A_READING ? RUNS_IN_A_READING : 1));
    return median(times);
  }

  private static long median(List<Long> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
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
    TaskGraph tasks = Planner.DEFAULT.merge(scaled.withContention(0), grain);
    double busy = tasks.busy(2);
    if (busy < LEAST_BUSY) {
      return scaled;
    }
    double ideal = Planner.DEFAULT.plan(tasks, Platform.cores(2)).makespan();
    return scaled.withContention(Math.max(0, twoWorkers / ideal - 1) / (busy - 1));
  }
}
