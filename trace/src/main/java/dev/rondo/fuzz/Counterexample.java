package dev.rondo.fuzz;

import dev.rondo.Limits;
import dev.rondo.program.Program;
import dev.rondo.syntax.ChalkWriter;
import dev.rondo.term.Term;
import dev.rondo.trace.OutputFile;
import dev.rondo.trace.TraceException;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;

/** A difference, with the least program and the plainest trial that were found to show it. */
public final class Counterexample {
  private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\w./-]+");
  private static final String DOUBT =
      "\nA fixed copy of the program does not show this. Either the host's replies change from"
          + " call to call, or it takes a rare race between threads.\n";

  /** A race between threads may need a few runs to show again. */
  private static final int FIRST_RUNS = 20;

  private final Fuzzer fuzzer;
  private final Difference difference;
  private final boolean recurs;
  private final String text;

  /**
   * @param fuzzer one for {@code program} and the goals that must be asked
   * @param recurs whether this copy of the program showed it; if not, nothing was shrunk
   */
  private Counterexample(Program program, Fuzzer fuzzer, Difference difference, boolean recurs) {
    this.fuzzer = fuzzer;
    this.difference = difference;
    this.recurs = recurs;
    this.text = ChalkWriter.write(program, fuzzer.goals);
  }

  /** Shrinks a difference that the fuzzer found. */
  public static Counterexample of(Fuzzer fuzzer, Difference difference) {
    AtomicReference<Difference> latest = new AtomicReference<>(difference);
    Shrinker.Symptom differs =
        (program, fewer, trial) ->
            new Fuzzer(program, fewer, fuzzer.limits, fuzzer.subject)
                .run(trial)
                .peek(latest::set)
                .isDefined();
    List<Term> goals = fuzzer.goals.toList();
    Shrinker least =
        new Shrinker(Excerpt.of(fuzzer.host, goals), goals, difference.trial(), differs);
    // Every attempt that still hung would take the fuzzer's whole patience.
    boolean hangs = difference.isTimeout();
    boolean recurs =
        hangs
            || List.range(0, FIRST_RUNS)
                .exists(run -> differs.showsIn(least.program, goals, least.trial));
    if (recurs && !hangs) {
      least.shrink();
    }
    Fuzzer shrunk = new Fuzzer(least.program, least.goals, fuzzer.limits, fuzzer.subject);
    return new Counterexample(least.program, shrunk, Objects.requireNonNull(latest.get()), recurs);
  }

  /** The difference that the shrunk program shows. */
  public Difference difference() {
    return difference;
  }

  /**
   * Leaves the program and a trace of the trial in a directory, under a name made of their hash.
   *
   * @return the difference, the program and the commands that repeat it; and why, if the files
   *     could not be written
   */
  public String report(Path directory) {
    String name = "%08x".formatted((text + difference.trial() + fuzzer.limits).hashCode());
    Path program = directory.resolve(name + ".chalk");
    Path trace = directory.resolve(name + ".jsonl.gz");
    String commands = command(program);
    try {
      Files.createDirectories(directory);
      OutputFile.write(program, text);
      fuzzer.record(difference, trace);
      commands += "\nrondo trace replay " + quoted(trace);
    } catch (IOException unmade) {
      commands += "\nnot saved: " + directory + " cannot be made a directory";
    } catch (TraceException unwritten) {
      commands += "\nnot saved: " + unwritten.getMessage();
    }
    return difference + "\n" + (recurs ? "" : DOUBT) + "\n" + text + "\n" + commands;
  }

  private String command(Path program) {
    Limits limits = fuzzer.limits;
    Limits usual = Limits.DEFAULT;
    return ("rondo fuzz " + quoted(program) + " --only " + difference.trial())
        + (limits.size() == usual.size() ? "" : " --size-limit " + limits.size())
        + (limits.work() == usual.work() ? "" : " --work-limit " + limits.work())
        + (limits.fixpoint() == usual.fixpoint() ? "" : " --fixpoint-limit " + limits.fixpoint());
  }

  private static String quoted(Path file) {
    String text = file.toString();
    return SAFE_IN_A_SHELL.matcher(text).matches() ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
