package dev.rondo.cli;

import dev.rondo.trace.Candidate;
import dev.rondo.trace.Costs;
import dev.rondo.trace.EventText;
import io.vavr.collection.List;
import java.util.Locale;
import java.util.function.Function;

/** The tables of {@code solve --stats}. */
final class CostPrinter {
  static final int ROWS = 5;

  private CostPrinter() {}

  static void print(Costs costs, Terminal terminal) {
    table("goals, with all that they opened", costs.queries(), EventText::of, terminal);
    table("subgoals, each on its own", costs.subgoals(), EventText::of, terminal);
    table("impls and other clauses", costs.clauses(), Candidate::toString, terminal);
  }

  private static <T> void table(
      String title, List<Costs.Cost<T>> rows, Function<T, String> text, Terminal terminal) {
    if (!rows.isEmpty()) {
      terminal.err("%10s %9s %8s  costliest %s".formatted("ms", "work", "frames", title));
    }
    for (Costs.Cost<T> row : rows) {
      terminal.err(
          String.format(
              Locale.ROOT,
              "%10.3f %9d %8d  %s",
              row.nanos() / 1e6,
              row.work(),
              row.frames(),
              text.apply(row.of())));
    }
  }
}
