package dev.rondo.cli;

import dev.rondo.Limits;
import dev.rondo.fuzz.Counterexample;
import dev.rondo.fuzz.Difference;
import dev.rondo.fuzz.Fuzzer;
import dev.rondo.fuzz.Subject;
import dev.rondo.fuzz.Trial;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import java.nio.file.Path;
import java.util.List;

/** {@code rondo fuzz}. */
final class FuzzCommand extends Subcommand {
  private final Argument<List<String>> files =
      syntax.files("A .chalk file, or - for standard input.");

  private final Argument<Integer> schedules =
      syntax.defaulted(
          "--schedules",
          "N",
          100,
          "Try N random schedules on each file (default: ${DEFAULT-VALUE}).");

  private final Argument<Long> seed =
      syntax.defaulted("--seed", "N", 0L, "Choose the schedules by N (default: ${DEFAULT-VALUE}).");

  private final Argument<String> only =
      syntax.optional(
          "--only",
          "SCHEDULE",
          String.class,
          "Try just this schedule, written as in a report: lifo,quantum=1,cache=0.");

  private final Argument<List<String>> goals =
      syntax.repeated(
          "--goal", "G", String.class, "Ask G in place of the file's goals. May be repeated.");

  private final Argument<Path> failures =
      syntax.defaulted(
          "--save-to",
          "DIR",
          Path.of("rondo-failures"),
          "Leave a difference's program and trace in DIR (default: ${DEFAULT-VALUE}).");

  private final LimitOptions limitOptions = new LimitOptions(syntax);

  /** A test puts a fault here, since the solver has none to show. */
  Subject subject = Subject.SOLVER;

  FuzzCommand(Terminal terminal) {
    super(
        terminal,
        "fuzz",
        "Check that no schedule, cache or order of impls changes an answer.",
        "%nWithout --work-limit, a lower one is used if it gives the same answers."
            + "%nA difference is shrunk, printed and saved with a trace, and the exit status is 1.");
  }

  @Override
  int run() {
    Limits limits = limitOptions.limits();
    Iterable<Trial> trials = trials();
    return new Inputs(terminal, false)
        .forEach(files.get(), (name, file) -> fuzz(name, file, limits, trials));
  }

  private Iterable<Trial> trials() {
    if (schedules.get() < 1) {
      throw syntax.misuse("--schedules must be at least 1");
    }
    try {
      return only.isGiven()
          ? List.of(Trial.parse(only.get()))
          : Trial.random(seed.get(), schedules.get());
    } catch (IllegalArgumentException wrong) {
      throw syntax.misuse("--only: " + wrong.getMessage());
    }
  }

  private int fuzz(String name, ChalkFile file, Limits limits, Iterable<Trial> trials) {
    var asked = Inputs.goals(file, goals.get()).map(Goal::term);
    if (asked.isEmpty()) {
      terminal.out(name + ": no goals to try; add `goal { ... }` items or use --goal");
      return Status.OK;
    }
    terminal.progress(() -> name + ": solving");
    Fuzzer fuzzer = new Fuzzer(file.program(), asked, limits, subject);
    if (!only.isGiven() && !limitOptions.workGiven()) {
      fuzzer = fuzzer.tightened();
    }
    int tried = 0;
    for (Trial trial : trials) {
      String status =
          name + ": schedule " + ++tried + " of " + (only.isGiven() ? 1 : schedules.get());
      terminal.progress(() -> status);
      Difference difference = fuzzer.run(trial).getOrNull();
      if (difference != null) {
        terminal.progress(() -> name + ": shrinking a difference");
        terminal.out(
            name
                + ": an answer differs\n"
                + Counterexample.of(fuzzer, difference).report(failures.get()));
        return Status.FAULT;
      }
    }
    terminal.out(
        name
            + ": "
            + count(asked.size(), "goal")
            + ", "
            + count(tried, "schedule")
            + ", no difference"
            + (fuzzer.limits().equals(limits) ? "" : " at work limit " + fuzzer.limits().work()));
    return Status.OK;
  }
}
