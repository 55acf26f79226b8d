package dev.rondo.cli;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.check.Checker;
import dev.rondo.check.Violation;
import dev.rondo.syntax.ChalkFile;
import io.vavr.collection.List;
import java.util.ArrayList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rondo check}. */
@Command(
    name = "check",
    sortOptions = false,
    description = "Check the orphan rules, overlap, and that every item is well-formed.")
final class CheckCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A .chalk program, or - for standard input.")
  java.util.List<String> files = new ArrayList<>();

  @Option(names = "--json", description = "Print one JSON line for each error or accepted file.")
  boolean json;

  @Mixin LimitOptions limits = new LimitOptions();

  @Override
  public Integer call() {
    Options options = Options.DEFAULT.withLimits(limits.limits(this));
    return new Inputs(terminal(), json).forEach(files, (name, file) -> check(name, file, options));
  }

  private int check(String name, ChalkFile file, Options options) {
    terminal().progress(() -> name + ": checking");
    try (Solver solver = Solver.of(file.program(), options)) {
      List<Violation> violations = Checker.check(file.program(), solver);
      new ViolationPrinter(terminal(), json, name, file).print(violations);
      return violations.isEmpty() ? Status.OK : Status.FAULT;
    }
  }
}
