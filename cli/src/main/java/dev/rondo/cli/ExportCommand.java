package dev.rondo.cli;

import dev.rondo.trace.OutputFile;
import dev.rondo.trace.Problem;
import dev.rondo.trace.view.PerfettoExport;
import java.nio.file.Path;

/** {@code rondo trace export}. */
final class ExportCommand extends TraceSubcommand {
  private final Argument<String> format =
      syntax.required("--format", "NAME", String.class, "chalk or perfetto.");

  private final Argument<Path> output =
      syntax.optional(
          "-o, --output", "FILE", Path.class, "Where to write it (default: standard output).");

  ExportCommand(Terminal terminal) {
    super(
        terminal,
        "export",
        "Write a trace as a standalone program, or as a timeline for Perfetto.");
  }

  @Override
  int run() {
    switch (format.get()) {
      case "chalk" -> exportChalk();
      case "perfetto" -> exportPerfetto();
      default ->
          throw syntax.misuse("unknown format `" + format.get() + "`; expected chalk or perfetto");
    }
    return Status.OK;
  }

  private void exportChalk() {
    Problem problem = Problem.read(trace.get());
    noteIfCutShort(trace.get(), problem.cutShort());
    if (problem.versions().size() > 1) {
      terminal.err("note: the program was edited; this is the last version that was queried");
    }
    write(problem.toChalk());
  }

  private void exportPerfetto() {
    PerfettoExport timeline = new PerfettoExport(trace.get());
    noteIfCutShort(trace.get(), timeline.isCutShort());
    write(timeline.json());
  }

  private void write(String text) {
    if (output.isGiven()) {
      OutputFile.write(apartFromTrace(output.get()), text);
    } else {
      terminal.out(text.stripTrailing());
    }
  }
}
