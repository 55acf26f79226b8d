package dev.rondo.fuzz;

import dev.rondo.Limits;
import dev.rondo.program.Program;
import dev.rondo.syntax.ChalkWriter;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.regex.Pattern;

/**
 * A difference, with the least program and the plainest trial that were found to show it.
 *
 * @param program what the goals can reach of the host's program, shrunk
 * @param goals the goals that must be asked
 * @param limits the limits of every answer
 * @param difference the difference
 * @param recurs whether this copy of the program showed it; if not, nothing was shrunk
 */
public record Counterexample(
    Program program, List<Term> goals, Limits limits, Difference difference, boolean recurs) {
  private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\w./-]+");

  /** Shrinks a difference that the fuzzer found. */
  public static Counterexample of(Fuzzer fuzzer, Difference difference) {
    return Shrinker.shrink(fuzzer, difference);
  }

  /** The program and the goals as a {@code .chalk} file. */
  public String text() {
    return ChalkWriter.write(program, goals);
  }

  /** The command that runs the trial on a file that holds the {@link #text}. */
  public String command(String file) {
    Limits usual = Limits.DEFAULT;
    return "rondo fuzz "
        + (SAFE_IN_A_SHELL.matcher(file).matches() ? file : "'" + file.replace("'", "'\\''") + "'")
        + " --only "
        + difference.trial()
        + (limits.size() == usual.size() ? "" : " --size-limit " + limits.size())
        + (limits.work() == usual.work() ? "" : " --work-limit " + limits.work())
        + (limits.fixpoint() == usual.fixpoint() ? "" : " --fixpoint-limit " + limits.fixpoint());
  }

  /** The difference, the program and the command, for a file that holds the {@link #text}. */
  public String report(String file) {
    String doubt =
        "\nA fixed copy of the program does not show this. Either the host's replies change from"
            + " call to call, or it takes a rare race between threads.\n";
    return difference
        + "\n"
        + (recurs ? "" : doubt)
        + "\n"
        + text().stripTrailing()
        + "\n\n"
        + command(file);
  }
}
