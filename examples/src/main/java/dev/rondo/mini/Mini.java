package dev.rondo.mini;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rondo.Solver;
import dev.rondo.program.Program;
import dev.rondo.trace.Recording;
import dev.rondo.trace.TraceException;
import io.vavr.collection.List;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code mini} command. */
@Command(name = "mini", description = "Check a Mini program, and run it if it has no errors.")
public final class Mini implements Callable<Integer> {
  static final String PRELUDE = "prelude.mini";

  private static final int HAS_ERRORS = 1;
  private static final int UNUSABLE = 2;

  @Parameters(paramLabel = "FILE", description = "The program.")
  String file = "";

  @Option(names = "--check", description = "Only check it.")
  boolean onlyCheck;

  @Option(names = "--trace", paramLabel = "OUT", description = "Record the solver's work.")
  @Nullable Path trace;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private final PrintWriter out;
  private final PrintWriter err;

  private Mini(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  /** Exits with 0, with 1 if the program has an error, or with 2 if a file is unusable. */
  public static void main(String[] args) {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    System.exit(run(out, new PrintWriter(System.err, true, UTF_8), args));
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    return new CommandLine(new Mini(out, err)).setOut(out).setErr(err).execute(args);
  }

  @Override
  public Integer call() {
    try (InputStream prelude = Objects.requireNonNull(Mini.class.getResourceAsStream(PRELUDE))) {
      String text = Files.readString(Path.of(file)).replaceFirst("^\\uFEFF", "");
      List<Problem> problems = problemsOf(new String(prelude.readAllBytes(), UTF_8), text);
      problems.forEach(problem -> err.println(problem.render(file, text)));
      return problems.isEmpty() ? 0 : HAS_ERRORS;
    } catch (NoSuchFileException missing) {
      err.println("error: " + file + ": no such file");
    } catch (CharacterCodingException garbled) {
      err.println("error: " + file + ": it is not UTF-8");
    } catch (IOException unreadable) {
      err.println("error: " + file + ": " + unreadable.getMessage());
    } catch (TraceException unwritable) {
      err.println("error: " + unwritable.getMessage());
    }
    return UNUSABLE;
  }

  private List<Problem> problemsOf(String prelude, String text) {
    try {
      Items items = new Items(Parser.parse(PRELUDE, prelude).appendAll(Parser.parse(file, text)));
      Program program = items.program.build();
      Checker checker;
      List<Problem> problems;
      try (Solver solver = Solver.of(program);
          Recording recording = trace == null ? null : Recording.start(solver, trace)) {
        if (recording != null) {
          recording.source(PRELUDE, prelude).source(file, text);
        }
        checker = new Checker(items, program, solver);
        problems = checker.check();
      }
      if (problems.isEmpty() && !onlyCheck) {
        new Interpreter(items, checker.evidence, out).runMain();
      }
      return problems;
    } catch (Problem problem) {
      return List.of(problem);
    }
  }
}
