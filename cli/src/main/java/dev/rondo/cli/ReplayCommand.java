package dev.rondo.cli;

import dev.rondo.Options;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.trace.Replay;

/** {@code rondo trace replay}. */
final class ReplayCommand extends TraceSubcommand {
  private final Argument<String> policy =
      syntax.optional("--policy", "NAME", String.class, "fair, fifo, lifo or random.");

  private final Argument<Long> seed =
      syntax.optional("--seed", "N", Long.class, "The seed of the random policy.");

  private final Argument<Integer> quantum =
      syntax.optional("--quantum", "N", Integer.class, "The work of one poll.");

  private final Argument<Integer> workers =
      syntax.optional("--workers", "N", Integer.class, "The threads that solve.");

  ReplayCommand(Terminal terminal) {
    super(
        terminal,
        "replay",
        "Run the solver under the recorded schedule, and check every event.",
        "",
        "With any option, the problem is solved under that schedule and only answers are compared.",
        "The exit status is 0 if all agree, 1 at a divergence, and 2 if the trace is unusable.");
  }

  @Override
  int run() {
    boolean exact =
        !policy.isGiven() && !seed.isGiven() && !quantum.isGiven() && !workers.isGiven();
    terminal.progress(() -> trace.get() + ": replaying");
    Replay replay = exact ? Replay.of(trace.get()) : Replay.under(trace.get(), this::rescheduled);
    noteIfCutShort(trace.get(), replay.cutShort());
    if (replay.otherBuild()) {
      terminal.err(
          "note: another build of Rondo recorded this trace, and its polls differ;"
              + " only the answers are checked, under the recorded policy");
    }
    Replay.Divergence divergence = replay.divergence();
    if (divergence != null) {
      terminal.out(trace.get() + ":" + divergence.line() + ": the replay diverges");
      terminal.out("  recorded: " + divergence.recorded());
      terminal.out("  replayed: " + divergence.replayed());
      return Status.FAULT;
    }
    String events = exact && !replay.otherBuild() ? count(replay.events(), "event") + ", " : "";
    terminal.out(
        trace.get() + ": the replay agrees (" + events + count(replay.answers(), "answer") + ")");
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
                      Policies.named(policy.orElse(named.name()), seed.orElse(named.seed())))
                  .withQuantum(quantum.orElse(schedule.quantum())))
          .withWorkers(workers.isGiven() ? Workers.of(workers.get()) : recorded.workers());
    } catch (IllegalArgumentException invalid) {
      throw syntax.misuse(String.valueOf(invalid.getMessage()));
    }
  }
}
