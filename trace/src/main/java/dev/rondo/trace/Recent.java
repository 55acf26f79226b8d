package dev.rondo.trace;

import dev.rondo.infer.Clause;
import dev.rondo.search.Goal;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives the search's goals and clauses the same forms in events as last time, if it can. Those are
 * quicker to number than new ones.
 */
final class Recent {
  private static final int SLOTS = 1 << 12;

  /** In each, a key and then its form. */
  private final @Nullable Object[] goals = new Object[2 * SLOTS];

  private final @Nullable Object[] clauses = new Object[2 * SLOTS];

  Subgoal of(Goal goal) {
    int place = 2 * (goal.hashCode() & (SLOTS - 1));
    if (goals[place] != goal) {
      goals[place] = goal;
      goals[place + 1] = Subgoal.of(goal);
    }
    return (Subgoal) Objects.requireNonNull(goals[place + 1]);
  }

  Candidate of(Clause clause) {
    // One without a head serves one goal, and is not worth an identity hash.
    int place =
        clause.headLiteral() == null ? 0 : 2 * (System.identityHashCode(clause) & (SLOTS - 1));
    if (clauses[place] != clause) {
      clauses[place] = clause;
      clauses[place + 1] = Candidate.of(clause);
    }
    return (Candidate) Objects.requireNonNull(clauses[place + 1]);
  }

  /** Lets go of the goals, which may hold a cache that has been evicted. */
  void clear() {
    Arrays.fill(goals, null);
    Arrays.fill(clauses, null);
  }
}
