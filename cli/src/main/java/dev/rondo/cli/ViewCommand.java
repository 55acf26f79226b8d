package dev.rondo.cli;

import dev.rondo.trace.OutputFile;
import dev.rondo.trace.view.TracePage;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code rondo trace view}. */
@Command(
    name = "view",
    sortOptions = false,
    description = "Write a page with the proof tree and the timeline. It needs no network.")
final class ViewCommand extends TraceSubcommand {
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The HTML file to write.")
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  Path output;

  @Override
  public Integer call() {
    Path target = apartFromTrace(output);
    terminal().progress(() -> trace + ": drawing");
    TracePage page = new TracePage(trace);
    noteIfCutShort(trace, page.isCutShort());
    OutputFile.write(target, page.html());
    return Status.OK;
  }
}
