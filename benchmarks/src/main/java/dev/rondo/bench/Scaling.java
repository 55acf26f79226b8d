package dev.rondo.bench;

import dev.rondo.Options;
import java.util.List;
import java.util.function.IntFunction;

/** What ten times the input costs. */
final class Scaling {
  private Scaling() {}

  static void run(Bench bench) {
    int small = bench.size(10_000);
    Table table =
        new Table(
            "From "
                + Table.text(small)
                + " to ten times as many. Memory is what the solver retains",
            "number of",
            "small, ms",
            "large, ms",
            "growth",
            "small, MB",
            "large, MB",
            "growth");
    for (IntFunction<Problem> shape :
        List.<IntFunction<Problem>>of(
            Shapes::goals,
            Shapes::impls,
            Shapes::chain,
            n -> Shapes.cycle(n, true),
            n -> Shapes.cycle(n, false))) {
      // The large one goes first, so that the small one runs on compiled code too.
      Cost large = Cost.of(bench, shape.apply(small * 10));
      Cost base = Cost.of(bench, shape.apply(small));
      table.row(
          base.name(),
          base.ms(),
          large.ms(),
          large.ms() / base.ms(),
          base.mb(),
          large.mb(),
          large.mb() / base.mb());
    }
  }

  private record Cost(String name, double ms, double mb) {
    static Cost of(Bench bench, Problem problem) {
      return new Cost(
          problem.name(),
          problem.ms(bench, Options.DEFAULT),
          Memory.retained(problem).bytes() / 1e6);
    }
  }
}
