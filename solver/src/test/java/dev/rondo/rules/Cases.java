package dev.rondo.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.syntax.ChalkFile;
import io.vavr.collection.List;

/** Checks a text whose lines are either items of a program or {@code goal => answer}. */
final class Cases {
  private static final String ARROW = " => ";

  private Cases() {}

  static void check(String text) {
    check(Limits.DEFAULT, text);
  }

  /** The goals are asked in order on one solver, then backwards with the items reversed. */
  static void check(Limits limits, String text) {
    List<String> lines = List.ofAll(text.lines());
    List<String> cases = lines.filter(line -> line.contains(ARROW));
    List<String> items = lines.filter(line -> !line.contains(ARROW));
    assertFalse(cases.isEmpty(), "no goal is asked");
    ask(limits, items, cases);
    ask(limits, items.reverse(), cases.reverse());
  }

  private static void ask(Limits limits, List<String> items, List<String> cases) {
    ChalkFile file = ChalkFile.parse(items.mkString("\n"));
    try (Solver solver = Solver.of(file.program(), Options.DEFAULT.withLimits(limits))) {
      List<String> found =
          cases
              .map(line -> line.substring(0, line.indexOf(ARROW)))
              .map(goal -> goal + ARROW + solver.solve(file.parseGoal(goal)));
      assertEquals(cases.removeAll(found).mkString("\n"), found.removeAll(cases).mkString("\n"));
    }
  }
}
