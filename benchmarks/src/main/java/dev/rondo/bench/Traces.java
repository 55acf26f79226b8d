package dev.rondo.bench;

import dev.rondo.Options;
import dev.rondo.bench.families.Family;
import dev.rondo.trace.Recording;
import dev.rondo.trace.Replay;
import dev.rondo.trace.view.TracePage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What recording and replay cost. */
final class Traces {
  private record Written(double ms, double megabytes) {}

  private Traces() {}

  static void record(Bench bench) throws IOException {
    bench.cpu = false; // A recording has a thread of its own.
    Table table =
        new Table(
            "Recording, as a multiple of plain solving",
            "workload",
            "solving, ms",
            "to a listener",
            "to a file",
            "MB",
            "gzipped",
            "MB gzipped");
    // The compiler needs the other core until this is warm.
    for (Family family : bench.families.subList(0, Math.min(3, bench.families.size()))) {
      written(bench, bench.problem(family), ".jsonl");
    }
    for (Family family : bench.families) {
      Problem whole = bench.problem(family);
      for (Problem problem :
          family == Family.ITERATORS ? List.of(whole, whole.first(10)) : List.of(whole)) {
        written(bench, problem, ".jsonl");
        double solving = problem.ms(bench, Options.DEFAULT);
        Written plain = written(bench, problem, ".jsonl");
        double heard =
            problem.ms(
                bench, Options.DEFAULT, it -> problem.solve(it, Recording.start(it, event -> {})));
        Written packed = written(bench, problem, ".jsonl.gz");
        table.row(
            problem.label(),
            solving,
            heard / solving,
            plain.ms / solving,
            plain.megabytes,
            packed.ms / solving,
            packed.megabytes);
      }
    }
  }

  static void replay(Bench bench) throws IOException {
    bench.cpu = false;
    Path plain = bench.scratch().resolve("trace.jsonl");
    Table table =
        new Table(
            "Replay",
            "workload",
            "events",
            "MB",
            "solving, ms",
            "replay, ms",
            "writing its page, ms");
    List<Problem> problems = new ArrayList<>(List.of(Shapes.goals(bench.size(100_000))));
    for (Family family : bench.among(Family.ITERATORS)) {
      Problem problem = bench.lesserProblem(family);
      problems.addAll(List.of(problem, problem.first(10)));
    }
    for (Problem problem : problems) {
      double solving = problem.ms(bench, Options.DEFAULT);
      problem.with(Options.DEFAULT, it -> problem.solve(it, Recording.start(it, plain)));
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
          replay,
          pageMs(bench, plain));
    }
  }

  private static double pageMs(Bench bench, Path trace) {
    long start = bench.nanos();
    Bench.require(new TracePage(trace).html().contains("</html>"), "a whole page");
    return (bench.nanos() - start) / 1e6;
  }

  /** To a new file each time, since to replace one would time the deleting of the last. */
  private static Written written(Bench bench, Problem problem, String suffix) throws IOException {
    File file = bench.scratch().resolve("recording" + suffix).toFile();
    long[] bytes = new long[1];
    double ms =
        bench.ms(
            () ->
                problem.with(
                    Options.DEFAULT, it -> problem.solve(it, Recording.start(it, file.toPath()))),
            problem::check,
            () -> {
              bytes[0] = file.length();
              Bench.require(file.delete(), "a trace to delete");
            });
    return new Written(ms, bytes[0] / 1e6);
  }
}
