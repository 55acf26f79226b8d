package dev.rondo.bench;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.bench.families.Family;
import dev.rondo.trace.Recording;
import dev.rondo.trace.Replay;
import dev.rondo.trace.view.TracePage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What recording and replay cost, in a heap of 512 MB. */
final class Traces {
  private Traces() {}

  static void run(Bench bench) throws IOException {
    bench.cpu = false; // A recording has a thread of its own.
    Path plain = bench.scratch().resolve("trace.jsonl");
    Path zipped = bench.scratch().resolve("trace.jsonl.gz");
    Table table =
        new Table(
            "Recording and replay, as multiples of plain solving",
            "workload",
            "events",
            "MB",
            "solving, ms",
            "to a listener",
            "to a file",
            "gzipped",
            "replay",
            "replay, ms",
            "writing its page, ms");
    List<Problem> problems = new ArrayList<>(List.of(Shapes.goals(bench.size(100_000))));
    for (Family family : bench.among(Family.ITERATORS)) {
      Problem problem = bench.lesserProblem(family);
      problems.addAll(List.of(problem, problem.first(10)));
    }
    for (Problem problem : problems) {
      double solving = problem.ms(bench, Options.DEFAULT);
      double heard = recorded(bench, problem, solver -> Recording.start(solver, event -> {}));
      double written = recorded(bench, problem, solver -> Recording.start(solver, plain));
      double packed = recorded(bench, problem, solver -> Recording.start(solver, zipped));
      long[] events = new long[1];
      double replay =
          bench.ms(
              () -> Replay.of(plain),
              again -> {
                Bench.require(
                    again.agrees() && again.answers() == problem.goals().size(),
                    "the replay to agree");
                events[0] = again.events();
              });
      table.row(
          problem.label(),
          events[0],
          Files.size(plain) / 1e6,
          solving,
          heard / solving,
          written / solving,
          packed / solving,
          replay / solving,
          replay,
          pageMs(bench, plain));
    }
  }

  private static double pageMs(Bench bench, Path trace) {
    long start = bench.nanos();
    Bench.require(new TracePage(trace).html().contains("</html>"), "a whole page");
    return (bench.nanos() - start) / 1e6;
  }

  /** Until the last event is heard or written. */
  private static double recorded(Bench bench, Problem problem, Function<Solver, Recording> start) {
    return problem.ms(bench, Options.DEFAULT, solver -> problem.solve(solver, start.apply(solver)));
  }
}
