package dev.rondo.bench;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.bench.families.Family;
import java.lang.ref.Reference;

/** What a solver keeps for each goal in its cache. */
final class Memory {
  record Retained(long bytes, int goals) {
    double perGoal() {
      return (double) bytes / goals;
    }
  }

  private Memory() {}

  static void run(Bench bench) {
    Table table =
        new Table(
            "Retained bytes for each cached goal, clauses included",
            "family",
            "cached goals",
            "terms apart",
            "with new terms");
    for (Family family : bench.families) {
      Problem problem = bench.lesserProblem(family);
      Retained all = retained(problem);
      // Terms are shared, so while one solver holds them a second adds none.
      try (Solver holder = Solver.of(problem.program())) {
        problem.solve(holder);
        table.row(family, all.goals(), retained(problem).perGoal(), all.perGoal());
      }
    }
  }

  /** How much the heap shrinks when a solver that has answered every goal is let go. */
  static Retained retained(Problem problem) {
    Bench.heapBytes(); // The first reading allocates what the later ones use.
    Retained held =
        problem.with(
            Options.DEFAULT,
            solver -> {
              problem.check(problem.solve(solver));
              return new Retained(Bench.heapBytes(), solver.stats().cachedGoals());
            });
    try {
      return new Retained(held.bytes() - Bench.heapBytes(), held.goals());
    } finally {
      Reference.reachabilityFence(problem);
    }
  }
}
