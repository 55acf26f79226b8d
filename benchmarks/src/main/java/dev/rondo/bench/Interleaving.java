package dev.rondo.bench;

import dev.rondo.bench.tasks.Library;
import dev.rondo.bench.tasks.Work;
import dev.rondo.bench.tasks.WorkBenchmark;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The runtime against {@code CompletableFuture} and Reactor. */
final class Interleaving {
  private Interleaving() {}

  static void run(Bench bench) throws RunnerException {
    Table table =
        new Table(
            "Fair interleaving on one thread, ns",
            "work",
            "Rondo",
            "CompletableFuture",
            "Reactor",
            "best peer over Rondo");
    for (Work work : Work.values()) {
      double rondo = nanos(bench, work, Library.RONDO);
      double futures = nanos(bench, work, Library.FUTURES);
      double reactor = nanos(bench, work, Library.REACTOR);
      table.row(work.description, rondo, futures, reactor, Math.min(futures, reactor) / rondo);
    }
  }

  private static double nanos(Bench bench, Work work, Library library) throws RunnerException {
    if (bench.cpu) { // JMH has only a wall clock.
      return bench.ms(() -> work.run(library), work::check) * 1e6 / work.units;
    }
    TimeValue iteration = TimeValue.milliseconds(bench.size(200));
    OptionsBuilder options = new OptionsBuilder();
    options
        .include(WorkBenchmark.class.getName())
        .param("work", work.name())
        .param("library", library.name());
    options
        .warmupIterations(4)
        .warmupTime(iteration)
        .measurementIterations(3)
        .measurementTime(iteration);
    options.forks(1).shouldFailOnError(true).verbosity(VerboseMode.SILENT);
    return new Runner(options.build()).runSingle().getPrimaryResult().getScore() / work.units;
  }
}
