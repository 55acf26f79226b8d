package dev.rondo.trace;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A small program that meets most kinds of event, and ways to record and tamper. */
public final class Traces {
  public static final String PROGRAM =
      """
      trait Show {} trait Slow {} trait Never {} trait Both {} trait Grow {} trait Into<T> {}
      #[auto] trait Send {}
      struct Vec<T> {} struct Café {} struct List { next: Ptr } struct Ptr { to: List }
      impl Show for u8 {}
      impl<T> Show for Vec<T> where T: Show {}
      impl<T> Show for Vec<T> where Vec<Vec<Vec<Vec<Vec<T>>>>>: Slow {}
      impl<T> Slow for Vec<T> where T: Slow {}
      impl<T> Both for T where Vec<Vec<Vec<Vec<T>>>>: Slow, T: Never {}
      impl<T> Never for T where Café: Show {}
      impl<T> Grow for T where Vec<T>: Grow {}
      impl Into<Café> for u8 {}
      goal { Vec<u8>: Show }
      goal { bool: Both }
      goal { List: Send }
      goal { exists<T> { u8: Into<T> } }
      goal { u8: Grow }
      goal { Vec<u8>: Show }
      """;

  /** Every yield point yields, and {@code Grow} overflows soon. */
  public static final Options FINE =
      Options.DEFAULT
          .withLimits(Options.DEFAULT.limits().withSize(8))
          .withSchedule(Schedule.DEFAULT.withQuantum(1));

  private Traces() {}

  public static Options under(String policy, long seed) {
    return FINE.withSchedule(FINE.schedule().withPolicy(Policies.named(policy, seed)));
  }

  public static Path record(Path file, Options options) {
    return record(file, ChalkFile.parse("p.chalk", PROGRAM), options);
  }

  public static Path record(Path file, ChalkFile program, Options options) {
    try (Solver solver = Solver.of(program.program(), options);
        Recording recording = Recording.start(solver, file)) {
      solver.solveAll(program.goals().map(Goal::term));
    }
    return file;
  }

  public static List<Event> eventsOf(Path file) {
    List<Event> events = new ArrayList<>();
    try (TraceReader reader = TraceReader.open(file)) {
      reader.forEach(events::add);
    }
    return events;
  }

  /** Changes the first line that holds some text, and returns its number. */
  public static int alter(Path file, String holding, UnaryOperator<String> change)
      throws IOException {
    List<String> lines = Files.readAllLines(file);
    int at = io.vavr.collection.List.ofAll(lines).indexWhere(line -> line.contains(holding));
    lines.set(at, change.apply(lines.get(at)));
    Files.write(file, lines);
    return at + 1;
  }
}
