package dev.rondo.cli;

import dev.rondo.Answer;
import dev.rondo.fuzz.Reduction;
import dev.rondo.trace.OutputFile;
import dev.rondo.trace.Problem;
import dev.rondo.trace.TraceException;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code rondo trace shrink}. */
@Command(
    name = "shrink",
    sortOptions = false,
    description =
        "Reduce the program and the schedule while a symptom persists, and print the rest.",
    footer = "%nBy default it keeps a mismatch, or else an overflow, or else the first answer.")
final class ShrinkCommand extends TraceSubcommand {
  @Option(names = "--overflow", description = "Keep a goal overflowing, for the same causes.")
  boolean overflow;

  @Option(
      names = "--answer",
      paramLabel = "A",
      description = "Keep a goal's answer A: yes, no, maybe, or a whole one such as 'yes: T = u8'.")
  @Nullable String answer;

  @Option(names = "--mismatch", description = "Keep an answer that a plain solver does not give.")
  boolean mismatch;

  @Option(names = "--query", paramLabel = "N", description = "Look only at query N, from 0.")
  @Nullable Integer query;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description =
          "Also write what is left: as a program if FILE ends in .chalk, else as a trace.")
  @Nullable Path output;

  @Override
  public Integer call() {
    if ((overflow ? 1 : 0) + (mismatch ? 1 : 0) + (answer == null ? 0 : 1) > 1) {
      throw misuse("give only one of --overflow, --answer and --mismatch");
    }
    Path file = output == null ? null : apartFromTrace(output);
    Problem problem = Problem.read(trace);
    noteIfCutShort(trace, problem.cutShort());
    terminal().progress(() -> trace + ": shrinking");
    Reduction least = reduce(problem);
    if (file != null && file.toString().endsWith(".chalk")) {
      OutputFile.write(file, least.toChalk());
    } else if (file != null) {
      least.record(file);
    }
    terminal().out(least.toChalk().stripTrailing());
    terminal().err("kept: " + least.symptom());
    terminal().err("from: " + size(least.before()));
    terminal().err("to:   " + size(least.after()) + ", under the schedule " + least.trial());
    return Status.OK;
  }

  private Reduction reduce(Problem problem) {
    Predicate<Problem.Query> chosen = it -> query == null || it.number() == query;
    if (overflow) {
      return Reduction.ofOverflow(problem, chosen).getOrElseThrow(() -> none("overflows"));
    } else if (mismatch) {
      return Reduction.ofMismatch(problem, chosen)
          .getOrElseThrow(() -> none("has an answer that a plain solver does not give"));
    } else if (answer != null) {
      return Reduction.ofAnswer(problem, chosen.and(it -> isWanted(it.answer())))
          .getOrElseThrow(() -> none("has the answer `" + answer + "`, then and now"));
    }
    return Reduction.ofMismatch(problem, chosen)
        .orElse(() -> Reduction.ofOverflow(problem, chosen))
        .orElse(() -> Reduction.ofAnswer(problem, chosen))
        .getOrElseThrow(() -> none("has an answer"));
  }

  private boolean isWanted(@Nullable Answer given) {
    return given != null
        && (given.verdict().toString().equals(answer) || given.toString().equals(answer));
  }

  private TraceException none(String what) {
    return new TraceException(
        trace, 0, (query == null ? "no query " : "there is no query " + query + " that ") + what);
  }

  private static String size(Problem.Version version) {
    return count(version.program().declarations().size(), "declaration")
        + (" and " + count(version.queries().size(), "goal"));
  }
}
