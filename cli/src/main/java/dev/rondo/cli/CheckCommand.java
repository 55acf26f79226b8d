package dev.rondo.cli;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.check.Checker;
import dev.rondo.check.Violation;
import dev.rondo.syntax.ChalkFile;
import io.vavr.collection.List;

/** {@code rondo check}. */
final class CheckCommand extends Subcommand {
  private final Argument<java.util.List<String>> files =
      syntax.files("A .chalk program, or - for standard input.");

  private final Argument<Boolean> json =
      syntax.flag("--json", "Print one JSON line for each error or accepted file.");

  private final LimitOptions limits = new LimitOptions(syntax);

  CheckCommand(Terminal terminal) {
    super(
        terminal, "check", "Check the orphan rules, overlap, and that every item is well-formed.");
  }

  @Override
  int run() {
    Options options = Options.DEFAULT.withLimits(limits.limits());
    return new Inputs(terminal, json.get())
        .forEach(files.get(), (name, file) -> check(name, file, options));
  }

  private int check(String name, ChalkFile file, Options options) {
    terminal.progress(() -> name + ": checking");
    try (Solver solver = Solver.of(file.program(), options)) {
      List<Violation> violations = Checker.check(file.program(), solver);
      new ViolationPrinter(terminal, json.get(), name, file).print(violations);
      return violations.isEmpty() ? Status.OK : Status.FAULT;
    }
  }
}
