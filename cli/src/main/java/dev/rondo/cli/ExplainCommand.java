package dev.rondo.cli;

import dev.rondo.Explanation;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import java.util.List;

/** {@code rondo explain}. */
final class ExplainCommand extends Subcommand {
  private final Argument<List<String>> files = syntax.files("A program; - is standard input.");

  private final Argument<List<String>> goals =
      syntax.repeated(
          "--goal", "G", String.class, "Explain this goal instead of the file's. May be repeated.");

  private final Argument<Integer> depth =
      syntax.defaulted(
          "--depth", "N", 24, "Show N levels of each tree (default: ${DEFAULT-VALUE}).");

  private final LimitOptions limits = new LimitOptions(syntax);

  ExplainCommand(Terminal terminal) {
    super(terminal, "explain", "Show the proof of each goal, or the root causes of its failure.");
  }

  @Override
  int run() {
    if (depth.get() < 1 || depth.get() > ExplanationPrinter.MAX_DEPTH) {
      throw syntax.misuse("--depth must be from 1 to " + ExplanationPrinter.MAX_DEPTH);
    }
    Options options = Options.DEFAULT.withLimits(limits.limits());
    return new Inputs(terminal, false)
        .forEach(files.get(), (name, file) -> explain(name, file, options));
  }

  private int explain(String name, ChalkFile file, Options options) {
    AnswerPrinter answers = new AnswerPrinter(terminal, false, name, file);
    try (Solver solver = Solver.of(file.program(), options)) {
      int index = 0;
      for (Goal goal : Inputs.goals(file, goals.get())) {
        terminal.progress(() -> goal.span() + ": explaining");
        Explanation explanation = solver.explain(goal.term());
        answers.answer(index++, goal, explanation.answer());
        new ExplanationPrinter(terminal, depth.get()).print(explanation);
      }
    }
    return Status.OK;
  }
}
