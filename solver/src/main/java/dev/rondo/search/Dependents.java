package dev.rondo.search;

import dev.rondo.infer.ClauseIndex;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds goals by the heads that may match them and by what they requested. Edits alone build and
 * read it. It may name goals that have left the table, and ones whose hashes merely collide.
 */
final class Dependents {
  private final GoalsByKey bySelfType;
  private final GoalsByKey byRequest;
  private int filed;

  Dependents(int expected) {
    bySelfType = new GoalsByKey(expected);
    byRequest = new GoalsByKey(expected);
  }

  void file(Goal goal, @Nullable Outcome outcome) {
    filed++;
    if (goal.arity() > 0) {
      bySelfType.add(key(goal.symbol(), ClauseIndex.constructorHash(goal.first())), goal);
    }
    for (Goal request : outcome == null ? Goal.NONE : outcome.requests) {
      byRequest.add(request.hashCode(), goal);
    }
  }

  /** How many goals were ever filed. */
  int filed() {
    return filed;
  }

  /** Whether {@link #forEachMatch} can serve a head. */
  static boolean hasConstructor(Term head) {
    return head.arity() > 0 && ClauseIndex.constructorHash(head.arg(0)) != 0;
  }

  void forEachMatch(Term head, Consumer<Goal> action) {
    bySelfType.forEach(key(head.symbol(), ClauseIndex.constructorHash(head.arg(0))), action);
    bySelfType.forEach(key(head.symbol(), 0), action);
  }

  void forEachRequester(Goal goal, Consumer<Goal> action) {
    byRequest.forEach(goal.hashCode(), action);
  }

  private static int key(Symbol predicate, int constructor) {
    return predicate.hashCode() * 0x9E3779B1 + constructor;
  }
}
