package dev.rondo.cli;

import dev.rondo.trace.OutputFile;
import dev.rondo.trace.Problem;
import dev.rondo.trace.view.PerfettoExport;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code rondo trace export}. */
@Command(
    name = "export",
    sortOptions = false,
    description = "Write a trace as a standalone program, or as a timeline for Perfetto.")
final class ExportCommand extends TraceSubcommand {
  @Option(
      names = "--format",
      required = true,
      paramLabel = "NAME",
      description = "chalk or perfetto.")
  String format = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to write it (default: standard output).")
  @Nullable Path output;

  @Override
  public Integer call() {
    switch (format) {
      case "chalk" -> exportChalk();
      case "perfetto" -> exportPerfetto();
      default -> throw misuse("unknown format `" + format + "`; expected chalk or perfetto");
    }
    return Status.OK;
  }

  private void exportChalk() {
    Problem problem = Problem.read(trace);
    noteIfCutShort(trace, problem.cutShort());
    if (problem.versions().size() > 1) {
      terminal().err("note: the program was edited; this is the last version that was queried");
    }
    write(problem.toChalk());
  }

  private void exportPerfetto() {
    PerfettoExport timeline = new PerfettoExport(trace);
    noteIfCutShort(trace, timeline.isCutShort());
    write(timeline.json());
  }

  private void write(String text) {
    if (output == null) {
      terminal().out(text.stripTrailing());
    } else {
      OutputFile.write(apartFromTrace(output), text);
    }
  }
}
