package dev.rondo.bench;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.bench.families.Family;
import java.lang.ref.Reference;

/** What a solver keeps for each goal in its cache. */
final class Memory {
  /**
   * What a solver held.
   *
   * @param cache what its goals held
   * @param rules what the declarations that it read held, as clauses and their indexes
   */
  record Retained(long cache, long rules, int goals) {
    long bytes() {
      return cache + rules;
    }
  }

  private Memory() {}

  static void run(Bench bench) {
    Table table =
        new Table(
            "Retained bytes for each cached goal",
            "family",
            "cached goals",
            "terms apart",
            "with new terms",
            "with clauses too");
    for (Family family : bench.families) {
      Problem problem = bench.lesserProblem(family);
      Retained all = retained(problem);
      // Terms are shared, so while one solver holds them a second adds none.
      try (Solver holder = Solver.of(problem.program())) {
        problem.solve(holder);
        double goals = all.goals();
        table.row(
            family,
            all.goals(),
            retained(problem).cache() / goals,
            all.cache() / goals,
            all.bytes() / goals);
      }
    }
  }

  /** How much the heap shrinks when a solver that has answered every goal is closed, and let go. */
  static Retained retained(Problem problem) {
    Bench.heapBytes(); // The first reading allocates what the later ones use.
    try {
      Retained held = problem.with(Options.DEFAULT, solver -> beforeLettingGo(problem, solver));
      return new Retained(held.cache(), held.rules() - Bench.heapBytes(), held.goals());
    } finally {
      Reference.reachabilityFence(problem);
    }
  }

  /** Its {@code rules} are still the whole heap. Closing a solver frees its goals alone. */
  private static Retained beforeLettingGo(Problem problem, Solver solver) {
    problem.check(problem.solve(solver));
    int goals = solver.stats().cachedGoals();
    long full = Bench.heapBytes();
    solver.close();
    long closed = Bench.heapBytes();
    return new Retained(full - closed, closed, goals);
  }
}
