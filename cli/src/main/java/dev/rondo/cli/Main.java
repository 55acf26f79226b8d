package dev.rondo.cli;

import dev.rondo.trace.TraceException;
import dev.rondo.trace.plan.PlanException;
import java.io.PrintWriter;
import java.io.StringWriter;

/** The entry point: turns a command line into a subcommand's run, and any failure into a status. */
public final class Main {
  /** Terms are walked recursively. Only the pages that a deep term touches are ever used. */
  private static final long STACK_BYTES = 1L << 30;

  private Main() {}

  /** Runs the command and exits with its status. */
  public static void main(String[] args) {
    // No option takes these types, and picocli would load them all.
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    Terminal terminal = Terminal.ofProcess();
    new Thread(null, () -> System.exit(run(terminal, args)), "rondo", STACK_BYTES).start();
  }

  /** Runs the command on this thread and returns its exit status. */
  static int run(Terminal terminal, String... args) {
    int status;
    try {
      status = RootCommand.forArguments(terminal, args).execute(args);
    } catch (OutOfMemoryError full) {
      terminal.error("out of memory; allow more with RONDO_JAVA_OPTS=-Xmx8g, or lower the limits");
      status = Status.UNUSABLE;
    } catch (TraceException | PlanException unusable) {
      terminal.error(String.valueOf(unusable.getMessage()));
      status = Status.UNUSABLE;
    } catch (Terminal.Closed closed) {
      status = Status.UNUSABLE;
    } catch (RuntimeException | Error bug) {
      StringWriter trace = new StringWriter();
      bug.printStackTrace(new PrintWriter(trace));
      terminal.error("this is a bug in Rondo: " + trace.toString().stripTrailing());
      status = Status.BUG;
    }
    return terminal.finish() ? status : Status.UNUSABLE;
  }
}
