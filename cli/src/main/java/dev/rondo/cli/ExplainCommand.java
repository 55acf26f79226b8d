package dev.rondo.cli;

import dev.rondo.Explanation;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rondo explain}. */
@Command(
    name = "explain",
    description = "Show the proof of each goal, or the root causes of its failure.")
final class ExplainCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", arity = "1..*", description = "A program; - is standard input.")
  List<String> files = new ArrayList<>();

  @Option(
      names = "--goal",
      paramLabel = "G",
      description = "Explain this goal instead of the file's. May be repeated.")
  List<String> goals = new ArrayList<>();

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "Show N levels of each tree (default: ${DEFAULT-VALUE}).")
  int depth = 24;

  @Mixin LimitOptions limits = new LimitOptions();

  @Override
  public Integer call() {
    if (depth < 1 || depth > ExplanationPrinter.MAX_DEPTH) {
      throw misuse("--depth must be from 1 to " + ExplanationPrinter.MAX_DEPTH);
    }
    Options options = Options.DEFAULT.withLimits(limits.limits(this));
    return new Inputs(terminal(), false)
        .forEach(files, (name, file) -> explain(name, file, options));
  }

  private int explain(String name, ChalkFile file, Options options) {
    AnswerPrinter answers = new AnswerPrinter(terminal(), false, name, file);
    try (Solver solver = Solver.of(file.program(), options)) {
      int index = 0;
      for (Goal goal : Inputs.goals(file, goals)) {
        terminal().progress(() -> goal.span() + ": explaining");
        Explanation explanation = solver.explain(goal.term());
        answers.answer(index++, goal, explanation.answer());
        new ExplanationPrinter(terminal(), depth).print(explanation);
      }
    }
    return Status.OK;
  }
}
