package dev.rondo.cli;

import dev.rondo.trace.OutputFile;
import dev.rondo.trace.view.TracePage;
import java.nio.file.Path;

/** {@code rondo trace view}. */
final class ViewCommand extends TraceSubcommand {
  private final Argument<Path> output =
      syntax.required("-o, --output", "FILE", Path.class, "The HTML file to write.");

  ViewCommand(Terminal terminal) {
    super(
        terminal,
        "view",
        "Write a page with the proof tree and the timeline. It needs no network.");
  }

  @Override
  int run() {
    Path target = apartFromTrace(output.get());
    terminal.progress(() -> trace.get() + ": drawing");
    TracePage page = new TracePage(trace.get());
    noteIfCutShort(trace.get(), page.isCutShort());
    OutputFile.write(target, page.html());
    return Status.OK;
  }
}
