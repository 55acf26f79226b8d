package dev.rondo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rondo.trace.debug.Debugger;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;

/** {@code rondo trace debug}. */
final class DebugCommand extends TraceSubcommand {
  DebugCommand(Terminal terminal) {
    super(
        terminal,
        "debug",
        "Step through a trace, forwards and back, with commands from standard input.",
        "",
        Debugger.HELP);
  }

  @Override
  int run() {
    Debugger debugger = new Debugger(trace.get(), terminal::out);
    noteIfCutShort(trace.get(), debugger.isCutShort());
    boolean interactive = terminal.isInteractive();
    terminal.out(trace.get() + ": " + debugger.summary() + (interactive ? "; try `help`" : ""));
    BufferedReader input = new BufferedReader(new InputStreamReader(terminal.in, UTF_8));
    int status = Status.OK;
    for (int number = 1; ; number++) {
      String line = read(input, interactive);
      try {
        if (line == null || !debugger.execute(line)) {
          return status;
        }
      } catch (IllegalArgumentException refused) {
        terminal.error((interactive ? "" : "line " + number + ": ") + refused.getMessage());
        status = interactive ? status : Status.UNUSABLE;
      }
    }
  }

  /** A script's commands are echoed, so that its output reads as a session does. */
  private @Nullable String read(BufferedReader input, boolean interactive) {
    terminal.prompt(interactive ? "(rondo) " : "");
    try {
      String line = input.readLine();
      line = line == null ? null : line.replace("\uFEFF", "");
      if (!interactive && line != null && !line.isBlank()) {
        terminal.out("(rondo) " + line.strip());
      }
      return line;
    } catch (IOException failure) {
      throw syntax.misuse("cannot read the commands: " + failure.getMessage());
    }
  }
}
