package dev.rondo.cli;

import dev.rondo.trace.TraceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A subcommand whose first parameter is a trace. */
abstract class TraceSubcommand extends Subcommand {
  final Argument<Path> trace = syntax.path("TRACE", "A trace, gzipped or not.");

  TraceSubcommand(Terminal terminal, String name, String description, String... footer) {
    super(terminal, name, description, footer);
  }

  final void noteIfCutShort(Path file, boolean cutShort) {
    if (cutShort) {
      terminal.err("note: " + file + " was cut short; it is read up to its last whole event");
    }
  }

  /** Refuses to write over the trace that is being read. */
  final Path apartFromTrace(Path output) {
    try {
      if (Files.exists(output)
          && Files.exists(trace.get())
          && Files.isSameFile(output, trace.get())) {
        throw syntax.misuse("the output would replace the trace itself");
      }
      return output;
    } catch (IOException unknown) {
      throw new TraceException(output, 0, "cannot be written: " + unknown.getMessage());
    }
  }
}
