package dev.rondo.cli;

import dev.rondo.Options;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Strategies;
import dev.rondo.runtime.workers.Workers;
import java.time.Duration;

/** The options that set up a solver. */
final class SolverOptions {
  private final Syntax syntax;
  private final LimitOptions limits;
  private final Argument<Double> timeout;
  private final Argument<String> policy;
  private final Argument<Long> seed;
  private final Argument<Integer> quantum;
  private final Argument<Integer> workers;
  private final Argument<String> strategy;
  private final Argument<Boolean> noCache;

  SolverOptions(Syntax syntax) {
    this.syntax = syntax;
    limits = new LimitOptions(syntax);
    timeout =
        syntax.optional(
            "--timeout",
            "SECONDS",
            Double.class,
            "Give up on a goal after this long, and go on to the next.");
    policy =
        syntax.defaulted(
            "--policy",
            "NAME",
            "fair",
            "The order of tasks: fair (the default), fifo, lifo or random.");
    seed =
        syntax.defaulted(
            "--seed", "N", 0L, "The seed of the random policy (default: ${DEFAULT-VALUE}).");
    quantum =
        syntax.defaulted(
            "--quantum",
            "N",
            Schedule.DEFAULT.quantum(),
            "The work that a task does before it yields (default: ${DEFAULT-VALUE}).");
    workers =
        syntax.defaulted(
            "--workers", "N", 1, "The threads that solve (default: ${DEFAULT-VALUE}).");
    strategy =
        syntax.optional(
            "--strategy",
            "NAME",
            String.class,
            "What an idle worker takes: topmost, nearest, richest, least-speculative, leftmost,"
                + " heaviest, split-eager (the default) or split-lazy.");
    noCache = syntax.flag("--no-cache", "Start every goal cold.");
  }

  Options options() {
    if (timeout.isGiven() && !(timeout.get() > 0)) {
      throw syntax.misuse("--timeout must be more than 0 seconds");
    }
    try {
      Options options =
          Options.DEFAULT
              .withLimits(limits.limits())
              .withSchedule(
                  Schedule.DEFAULT
                      .withPolicy(Policies.named(policy.get(), seed.get()))
                      .withQuantum(quantum.get()))
              .withWorkers(crew())
              .withTimeout(
                  timeout.isGiven() ? Duration.ofNanos((long) (timeout.get() * 1e9)) : null);
      return noCache.get() ? options.withCacheCapacity(0) : options;
    } catch (IllegalArgumentException invalid) {
      throw syntax.misuse(String.valueOf(invalid.getMessage()));
    }
  }

  boolean workersGiven() {
    return workers.isGiven();
  }

  private Workers crew() {
    Workers crew = Workers.of(workers.get());
    return strategy.isGiven() ? crew.withStrategy(Strategies.named(strategy.get())) : crew;
  }
}
