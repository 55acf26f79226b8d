package dev.rondo.bench;

import dev.rondo.Options;
import dev.rondo.bench.families.Family;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.trace.Recording;
import dev.rondo.trace.history.History;
import dev.rondo.trace.plan.Baseline;
import dev.rondo.trace.plan.Planner;
import dev.rondo.trace.plan.Platform;
import dev.rondo.trace.plan.TaskGraph;
import dev.rondo.trace.plan.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** How near a plan's time is to a real run, and what planning costs. */
final class Plans {
  /** The default of {@code rondo plan}. */
  private static final double GRAIN_NANOS = 20_000;

  private Plans() {}

  static void run(Bench bench) throws IOException {
    bench.cpu = false; // One thread's CPU time would leave out the other worker.
    Path trace = bench.scratch().resolve("plan.jsonl");
    Table table =
        new Table(
            "Error of the predicted time in %, from a trace alone or with earlier runs as a baseline",
            "family",
            "real, 1 core, ms",
            "real, 2 cores, ms",
            "trace alone, 1 core",
            "trace alone, 2 cores",
            "one-worker baseline, 1 core",
            "one-worker baseline, 2 cores",
            "both baselines, 2 cores",
            "reading and planning, ms");
    for (Family family : bench.families) {
      if (family.isSynthetic()) {
        accuracy(bench, bench.problem(family), trace, table);
      }
    }

    record(Shapes.goals(bench.size(100_000)), trace);
    TaskGraph graph = graphOf(trace);
    double ms =
        bench.ms(
            () -> Planner.DEFAULT.plan(graph, Platform.cores(16)),
            plan ->
                Bench.require(
                    plan.makespan() >= graph.span(), "no plan to beat the critical path"));
    new Table("Planning onto 16 cores, without merging", "tasks", "ms").row(graph.size(), ms);
  }

  private static void accuracy(Bench bench, Problem problem, Path trace, Table table) {
    Parallel.ms(bench, problem, Workers.of(2)); // Warms the JVM.
    // The machine's speed drifts, so the baseline's runs take turns with those that it predicts.
    List<List<Double>> ms = Stream.<List<Double>>generate(ArrayList::new).limit(4).toList();
    for (int i = 0; i < 4 * (bench.brief ? 1 : 3); i++) {
      ms.get(i % 4).add(Parallel.ms(bench, problem, Workers.of(1 + i % 2)));
    }
    double alone = Bench.median(ms.getFirst()) * 1e6;
    double paired = Bench.median(ms.get(1)) * 1e6;
    record(problem, trace);
    long start = bench.nanos();
    TaskGraph graph = graphOf(trace);
    double unaided = predictedMs(graph, 2);
    double planning = (bench.nanos() - start) / 1e6;

    TaskGraph scaled = new Baseline(alone, null).fit(graph, GRAIN_NANOS);
    TaskGraph contended = new Baseline(alone, paired).fit(graph, GRAIN_NANOS);
    double one = Bench.median(ms.get(2));
    double two = Bench.median(ms.get(3));
    table.row(
        problem.name(),
        one,
        two,
        error(predictedMs(graph, 1), one),
        error(unaided, two),
        error(predictedMs(scaled, 1), one),
        error(predictedMs(scaled, 2), two),
        error(predictedMs(contended, 2), two),
        planning);
  }

  private static void record(Problem problem, Path trace) {
    problem.check(
        problem.with(
            Options.DEFAULT, solver -> problem.solve(solver, Recording.start(solver, trace))));
  }

  private static TaskGraph graphOf(Path trace) {
    return Workload.of(History.read(trace), Workload.Measure.WORK);
  }

  private static double predictedMs(TaskGraph graph, int cores) {
    return Planner.DEFAULT.forecast(graph, GRAIN_NANOS, Platform.cores(cores)).plan().makespan()
        / 1e6;
  }

  private static String error(double predicted, double real) {
    return String.format(Locale.ROOT, "%+.0f", 100 * (predicted / real - 1));
  }
}
