package dev.rondo.cli;

import dev.rondo.Options;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Strategies;
import dev.rondo.runtime.workers.Workers;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that set up a solver. */
final class SolverOptions {
  @Mixin LimitOptions limits = new LimitOptions();

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Give up on a goal after this long, and go on to the next.")
  @Nullable Double timeout;

  @Option(
      names = "--policy",
      paramLabel = "NAME",
      description = "The order of tasks: fair (the default), fifo, lifo or random.")
  String policy = "fair";

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the random policy (default: ${DEFAULT-VALUE}).")
  long seed;

  @Option(
      names = "--quantum",
      paramLabel = "N",
      description = "The work that a task does before it yields (default: ${DEFAULT-VALUE}).")
  int quantum = Schedule.DEFAULT.quantum();

  @Option(
      names = "--workers",
      paramLabel = "N",
      description = "The threads that solve (default: ${DEFAULT-VALUE}).")
  int workers = 1;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      description =
          "What an idle worker takes: topmost, nearest, richest, least-speculative, leftmost,"
              + " heaviest, split-eager (the default) or split-lazy.")
  @Nullable String strategy;

  @Option(names = "--no-cache", description = "Start every goal cold.")
  boolean noCache;

  Options options(Subcommand command) {
    if (timeout != null && !(timeout > 0)) {
      throw command.misuse("--timeout must be more than 0 seconds");
    }
    try {
      Options options =
          Options.DEFAULT
              .withLimits(limits.limits(command))
              .withSchedule(
                  Schedule.DEFAULT.withPolicy(Policies.named(policy, seed)).withQuantum(quantum))
              .withWorkers(crew())
              .withTimeout(timeout == null ? null : Duration.ofNanos((long) (timeout * 1e9)));
      return noCache ? options.withCacheCapacity(0) : options;
    } catch (IllegalArgumentException invalid) {
      throw command.misuse(String.valueOf(invalid.getMessage()));
    }
  }

  private Workers crew() {
    Workers crew = Workers.of(workers);
    return strategy == null ? crew : crew.withStrategy(Strategies.named(strategy));
  }
}
