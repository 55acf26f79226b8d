package dev.rondo.cli;

import dev.rondo.syntax.ChalkException;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Diagnostic;
import dev.rondo.syntax.Goal;
import io.vavr.collection.List;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Loads the files of a command line and reports their errors. A bad file stops no other. */
final class Inputs {
  /** What a command does with one file. */
  interface Action {
    /** Returns a {@link Status}. A {@link ChalkException} that it throws is reported. */
    int run(String name, ChalkFile file);
  }

  private final Terminal terminal;
  private final boolean json;

  /** With {@code json}, errors are lines of standard output; else they go to standard error. */
  Inputs(Terminal terminal, boolean json) {
    this.terminal = terminal;
    this.json = json;
  }

  /** Runs the action on each file, where {@code -} is standard input. Returns the worst status. */
  int forEach(Iterable<String> names, Action action) {
    int status = Status.OK;
    for (String name : names) {
      status = Math.max(status, run(name, action));
    }
    return status;
  }

  /** Runs the action on one file. */
  private int run(String name, Action action) {
    try {
      return action.run(name, load(name));
    } catch (ChalkException refused) {
      refused.errors().forEach(error -> report(name, error));
    } catch (InvalidPathException invalid) {
      report(name, Diagnostic.ofFile(Diagnostic.Kind.IO, name, "this is not a valid path"));
    } catch (OutOfMemoryError full) {
      String message = "out of memory; allow more with RONDO_JAVA_OPTS=-Xmx8g";
      report(name, Diagnostic.ofFile(Diagnostic.Kind.LIMIT, name, message));
    } finally {
      terminal.progress(null);
    }
    return Status.UNUSABLE;
  }

  private ChalkFile load(String name) {
    if (name.equals("-")) {
      return ChalkFile.read(name, terminal.in);
    }
    terminal.progress(() -> name + ": reading");
    return ChalkFile.read(name, Path.of(name));
  }

  /** Reports an error that was met while working on the file {@code name}. */
  private void report(String name, Diagnostic error) {
    if (!json) {
      terminal.err(error + "\n");
      return;
    }
    String origin = error.span().file();
    String message =
        origin.equals(name) ? error.message() : "in " + origin + ": " + error.message();
    Diagnostic located = new Diagnostic(error.kind(), error.span(), error.sourceLine(), message);
    terminal.out(Json.line(name, fields -> Json.error(fields, located)));
  }

  /** The goals given with {@code --goal}, or else those of the file. */
  static List<Goal> goals(ChalkFile file, Iterable<String> given) {
    List<String> texts = List.ofAll(given);
    return texts.isEmpty()
        ? file.goals()
        : texts.zipWithIndex((text, i) -> file.parseGoal("<goal " + (i + 1) + ">", text));
  }
}
