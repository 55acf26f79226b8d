package dev.rondo.cli;

import dev.rondo.Options;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.trace.Replay;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code rondo trace replay}. */
@Command(
    name = "replay",
    sortOptions = false,
    description = "Run the solver under the recorded schedule, and check every event.",
    footer = {
      "",
      "With any option, the problem is solved under that schedule and only answers are compared.",
      "The exit status is 0 if all agree, 1 at a divergence, and 2 if the trace is unusable."
    })
final class ReplayCommand extends TraceSubcommand {
  @Option(names = "--policy", paramLabel = "NAME", description = "fair, fifo, lifo or random.")
  @Nullable String policy;

  @Option(names = "--seed", paramLabel = "N", description = "The seed of the random policy.")
  @Nullable Long seed;

  @Option(names = "--quantum", paramLabel = "N", description = "The work of one poll.")
  @Nullable Integer quantum;

  @Option(names = "--workers", paramLabel = "N", description = "The threads that solve.")
  @Nullable Integer workers;

  @Override
  public Integer call() {
    boolean exact = policy == null && seed == null && quantum == null && workers == null;
    terminal().progress(() -> trace + ": replaying");
    Replay replay = exact ? Replay.of(trace) : Replay.under(trace, this::rescheduled);
    noteIfCutShort(trace, replay.cutShort());
    if (replay.otherBuild()) {
      terminal()
          .err(
              "note: another build of Rondo recorded this trace, and its polls differ;"
                  + " only the answers are checked, under the recorded policy");
    }
    Replay.Divergence divergence = replay.divergence();
    if (divergence != null) {
      terminal().out(trace + ":" + divergence.line() + ": the replay diverges");
      terminal().out("  recorded: " + divergence.recorded());
      terminal().out("  replayed: " + divergence.replayed());
      return Status.FAULT;
    }
    String events = exact && !replay.otherBuild() ? count(replay.events(), "event") + ", " : "";
    terminal()
        .out(trace + ": the replay agrees (" + events + count(replay.answers(), "answer") + ")");
    return Status.OK;
  }

  private Options rescheduled(Options recorded) {
    Schedule schedule = recorded.schedule();
    Policies.Named named = (Policies.Named) schedule.policy();
    try {
      return recorded
          .withSchedule(
              schedule
                  .withPolicy(
                      Policies.named(
                          Objects.requireNonNullElse(policy, named.name()),
                          Objects.requireNonNullElse(seed, named.seed())))
                  .withQuantum(Objects.requireNonNullElse(quantum, schedule.quantum())))
          .withWorkers(workers == null ? recorded.workers() : Workers.of(workers));
    } catch (IllegalArgumentException invalid) {
      throw misuse(String.valueOf(invalid.getMessage()));
    }
  }
}
