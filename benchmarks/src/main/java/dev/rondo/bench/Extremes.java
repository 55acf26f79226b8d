package dev.rondo.bench;

import dev.rondo.Options;
import java.util.List;

/** Searches that never end, and very deep ones, on the default stack. */
final class Extremes {
  private Extremes() {}

  static void run(Bench bench) {
    int size = bench.size(100_000);
    Table table = new Table("Extreme searches, warm", "search", "answer", "ms");
    for (boolean first : List.of(false, true)) {
      row(bench, table, "", Shapes.besideExplosion(first));
    }
    row(bench, table, Table.text(size) + " ", Shapes.chain(size));
    for (boolean coinductive : List.of(true, false)) {
      row(bench, table, Table.text(size) + " ", Shapes.cycle(size, coinductive));
    }
  }

  /** A section of its own, for the sake of its small heap. */
  static void explode(Bench bench) {
    row(
        bench,
        new Table("In a heap of 256 MB, warm", "search", "answer", "ms"),
        "",
        Shapes.explosion());
  }

  private static void row(Bench bench, Table table, String size, Problem problem) {
    table.row(
        size + problem.name(),
        problem.expected().answers().getFirst(),
        problem.ms(bench, Options.DEFAULT));
  }
}
