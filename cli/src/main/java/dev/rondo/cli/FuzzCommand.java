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
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rondo fuzz}. */
@Command(
    name = "fuzz",
    description = "Check that no schedule, cache or order of impls changes an answer.",
    sortOptions = false,
    footer =
        "%nWithout --work-limit, a lower one is used if it gives the same answers."
            + "%nA difference is shrunk, printed and saved with a trace, and the exit status is 1.")
final class FuzzCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A .chalk file, or - for standard input.")
  List<String> files = new ArrayList<>();

  @Option(
      names = "--schedules",
      paramLabel = "N",
      description = "Try N random schedules on each file (default: ${DEFAULT-VALUE}).")
  int schedules = 100;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Choose the schedules by N (default: ${DEFAULT-VALUE}).")
  long seed;

  @Option(
      names = "--only",
      paramLabel = "SCHEDULE",
      description = "Try just this schedule, written as in a report: lifo,quantum=1,cache=0.")
  @Nullable String only;

  @Option(
      names = "--goal",
      paramLabel = "G",
      description = "Ask G in place of the file's goals. May be repeated.")
  List<String> goals = new ArrayList<>();

  @Option(
      names = "--save-to",
      paramLabel = "DIR",
      description = "Leave a difference's program and trace in DIR (default: ${DEFAULT-VALUE}).")
  Path failures = Path.of("rondo-failures");

  @Mixin LimitOptions limitOptions = new LimitOptions();

  /** A test puts a fault here, since the solver has none to show. */
  Subject subject = Subject.SOLVER;

  @Override
  public Integer call() {
    Limits limits = limitOptions.limits(this);
    Iterable<Trial> trials = trials();
    return new Inputs(terminal(), false)
        .forEach(files, (name, file) -> fuzz(name, file, limits, trials));
  }

  private Iterable<Trial> trials() {
    if (schedules < 1) {
      throw misuse("--schedules must be at least 1");
    }
    try {
      return only == null ? Trial.random(seed, schedules) : List.of(Trial.parse(only));
    } catch (IllegalArgumentException wrong) {
      throw misuse("--only: " + wrong.getMessage());
    }
  }

  private int fuzz(String name, ChalkFile file, Limits limits, Iterable<Trial> trials) {
    var asked = Inputs.goals(file, goals).map(Goal::term);
    if (asked.isEmpty()) {
      terminal().out(name + ": no goals to try; add `goal { ... }` items or use --goal");
      return Status.OK;
    }
    terminal().progress(() -> name + ": solving");
    Fuzzer fuzzer = new Fuzzer(file.program(), asked, limits, subject);
    if (only == null && !spec.commandLine().getParseResult().hasMatchedOption("--work-limit")) {
      fuzzer = fuzzer.tightened();
    }
    int tried = 0;
    for (Trial trial : trials) {
      String status = name + ": schedule " + ++tried + " of " + (only == null ? schedules : 1);
      terminal().progress(() -> status);
      Difference difference = fuzzer.run(trial).getOrNull();
      if (difference != null) {
        terminal().progress(() -> name + ": shrinking a difference");
        terminal()
            .out(
                name
                    + ": an answer differs\n"
                    + Counterexample.of(fuzzer, difference).report(failures));
        return Status.FAULT;
      }
    }
    terminal()
        .out(
            name
                + ": "
                + count(asked.size(), "goal")
                + ", "
                + count(tried, "schedule")
                + ", no difference"
                + (fuzzer.limits().equals(limits)
                    ? ""
                    : " at work limit " + fuzzer.limits().work()));
    return Status.OK;
  }
}
