package dev.rondo.cli;

import dev.rondo.Answer;
import dev.rondo.fuzz.Reduction;
import dev.rondo.trace.OutputFile;
import dev.rondo.trace.Problem;
import dev.rondo.trace.TraceException;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code rondo trace shrink}. */
final class ShrinkCommand extends TraceSubcommand {
  private final Argument<Boolean> overflow =
      syntax.flag("--overflow", "Keep a goal overflowing, for the same causes.");

  private final Argument<String> answer =
      syntax.optional(
          "--answer",
          "A",
          String.class,
          "Keep a goal's answer A: yes, no, maybe, or a whole one such as 'yes: T = u8'.");

  private final Argument<Boolean> mismatch =
      syntax.flag("--mismatch", "Keep an answer that a plain solver does not give.");

  private final Argument<Integer> query =
      syntax.optional("--query", "N", Integer.class, "Look only at query N, from 0.");

  private final Argument<Path> output =
      syntax.optional(
          "-o, --output",
          "FILE",
          Path.class,
          "Also write what is left: as a program if FILE ends in .chalk, else as a trace.");

  ShrinkCommand(Terminal terminal) {
    super(
        terminal,
        "shrink",
        "Reduce the program and the schedule while a symptom persists, and print the rest.",
        "%nBy default it keeps a mismatch, or else an overflow, or else the first answer.");
  }

  @Override
  int run() {
    if ((overflow.get() ? 1 : 0) + (mismatch.get() ? 1 : 0) + (answer.isGiven() ? 1 : 0) > 1) {
      throw syntax.misuse("give only one of --overflow, --answer and --mismatch");
    }
    Path file = output.isGiven() ? apartFromTrace(output.get()) : null;
    Problem problem = Problem.read(trace.get());
    noteIfCutShort(trace.get(), problem.cutShort());
    terminal.progress(() -> trace.get() + ": shrinking");
    Reduction least = reduce(problem);
    if (file != null && file.toString().endsWith(".chalk")) {
      OutputFile.write(file, least.toChalk());
    } else if (file != null) {
      least.record(file);
    }
    terminal.out(least.toChalk().stripTrailing());
    terminal.err("kept: " + least.symptom());
    terminal.err("from: " + size(least.before()));
    terminal.err("to:   " + size(least.after()) + ", under the schedule " + least.trial());
    return Status.OK;
  }

  private Reduction reduce(Problem problem) {
    Predicate<Problem.Query> chosen = it -> !query.isGiven() || it.number() == query.get();
    if (overflow.get()) {
      return Reduction.ofOverflow(problem, chosen).getOrElseThrow(() -> none("overflows"));
    } else if (mismatch.get()) {
      return Reduction.ofMismatch(problem, chosen)
          .getOrElseThrow(() -> none("has an answer that a plain solver does not give"));
    } else if (answer.isGiven()) {
      return Reduction.ofAnswer(problem, chosen.and(it -> isWanted(it.answer())))
          .getOrElseThrow(() -> none("has the answer `" + answer.get() + "`, then and now"));
    }
    return Reduction.ofMismatch(problem, chosen)
        .orElse(() -> Reduction.ofOverflow(problem, chosen))
        .orElse(() -> Reduction.ofAnswer(problem, chosen))
        .getOrElseThrow(() -> none("has an answer"));
  }

  private boolean isWanted(@Nullable Answer given) {
    return given != null
        && (given.verdict().toString().equals(answer.get())
            || given.toString().equals(answer.get()));
  }

  private TraceException none(String what) {
    return new TraceException(
        trace.get(),
        0,
        (query.isGiven() ? "there is no query " + query.get() + " that " : "no query ") + what);
  }

  private static String size(Problem.Version version) {
    return count(version.program().declarations().size(), "declaration")
        + (" and " + count(version.queries().size(), "goal"));
  }
}
