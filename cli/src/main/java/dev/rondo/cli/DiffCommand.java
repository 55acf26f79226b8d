package dev.rondo.cli;

import dev.rondo.trace.Event;
import dev.rondo.trace.debug.Comparison;
import java.nio.file.Path;

/** {@code rondo trace diff}. */
final class DiffCommand extends TraceSubcommand {
  private static final int MOST_LISTED = 20;

  private final Argument<Path> other = syntax.path("OTHER", "The trace to compare it with.");

  DiffCommand(Terminal terminal) {
    super(
        terminal,
        "diff",
        "Show where two schedules part, and whether the answers agree.",
        "%nThe exit status is 1 if a goal has different answers, and 0 if none does.");
  }

  @Override
  int run() {
    Comparison both = Comparison.of(trace.get(), other.get());
    describe(trace.get(), both.first());
    describe(other.get(), both.second());
    if (both.parted()) {
      terminal.out("The schedules part after " + count(both.commonPolls(), "poll") + ":");
      terminal.out("  " + trace.get() + ":" + both.first().line() + ": " + both.first().step());
      terminal.out("  " + other.get() + ":" + both.second().line() + ": " + both.second().step());
    } else {
      terminal.out("The schedules are the same.");
    }
    if (!both.first().header().limits().equals(both.second().header().limits())) {
      terminal.out("The limits differ, and they can change an answer.");
    }
    printAnswers(both);
    return both.disagreements().isEmpty() ? Status.OK : Status.FAULT;
  }

  private void printAnswers(Comparison both) {
    int differing = both.disagreements().size();
    if (differing > 0) {
      String all = count(differing + both.agreed(), "goal");
      terminal.out("The answers differ, on " + differing + " of " + all + ":");
    } else if (both.agreed() > 0) {
      terminal.out("The answers agree, on " + count(both.agreed(), "goal") + ".");
    } else {
      terminal.out("No goal has an answer in both.");
    }
    for (Comparison.Disagreement it : both.disagreements().take(MOST_LISTED)) {
      terminal.out("  " + it.goal());
      terminal.out("    " + trace.get() + ": " + it.first());
      terminal.out("    " + other.get() + ": " + it.second());
    }
    noteUnmatched(trace.get(), both.first());
    noteUnmatched(other.get(), both.second());
  }

  private void noteUnmatched(Path file, Comparison.Side side) {
    if (side.unmatched() > 0) {
      terminal.out("Only " + file + " answers " + count(side.unmatched(), "other goal") + ".");
    }
  }

  private void describe(Path file, Comparison.Side side) {
    noteIfCutShort(file, side.cutShort());
    Event.Header header = side.header();
    terminal.out(
        (file + ": policy " + header.policy())
            + (header.policy().equals("random") ? ", seed " + header.seed() : "")
            + (", quantum " + header.quantum() + ", " + count(header.workers(), "worker"))
            + (", " + count(side.polls(), "poll")));
  }
}
