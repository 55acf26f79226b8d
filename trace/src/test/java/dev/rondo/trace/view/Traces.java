package dev.rondo.trace.view;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.runtime.Schedule;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import dev.rondo.trace.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Records the traces that the tests show. */
final class Traces {
  static final Options STEPWISE = Options.DEFAULT.withSchedule(Schedule.DEFAULT.withQuantum(2));

  private Traces() {}

  static Path record(Path directory, String name, String program, Options options) {
    Path trace = directory.resolve("run.jsonl");
    ChalkFile file = ChalkFile.parse(name, program);
    try (Solver solver = Solver.of(file.program(), options);
        var _ = Recording.start(solver, trace).source(name, program)) {
      solver.solveAll(file.goals().map(Goal::term));
    }
    return trace;
  }

  /** A run with a failure, a cycle, yields, waits and cancellations. */
  static Path ofServer(Path directory) throws IOException {
    String name = "examples/server.chalk";
    return record(directory, name, Files.readString(Path.of("..", name)), STEPWISE);
  }

  /** Cuts a trace in the middle of the line where some text last occurs. */
  static Path cutAt(Path trace, String text) throws IOException {
    String whole = Files.readString(trace);
    return Files.writeString(trace, whole.substring(0, whole.lastIndexOf(text)));
  }
}
