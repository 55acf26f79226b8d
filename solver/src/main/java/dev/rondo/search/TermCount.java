package dev.rondo.search;

import dev.rondo.term.Term;

/**
 * About how many distinct terms some goals keep alive. It remembers the hashes of recent ones, so a
 * subgoal costs a look or two, and a term that comes back much later counts again.
 */
final class TermCount {
  private static final int REMEMBERED = 1 << 14;

  /** Below this depth a term counts as written out. */
  private static final int MAX_DEPTH = 64;

  /** Threads race on it, which at worst counts a term twice. */
  private final int[] recent = new int[REMEMBERED];

  /** How many of the goal's terms are new. */
  int add(Goal goal) {
    int count = add(goal.environment, 0);
    for (Term arg : goal.args) {
      count += add(arg, 0);
    }
    return count;
  }

  private int add(Term term, int depth) {
    int count = 0;
    for (Term rest = term; rest.arity() > 0 || rest.number() != 0; rest = rest.lastArg()) {
      int slot = rest.hashCode() & (REMEMBERED - 1);
      if (recent[slot] == rest.hashCode()) {
        break;
      }
      recent[slot] = rest.hashCode();
      count++;
      if (rest.arity() == 0) {
        break;
      }
      for (int i = 0; i < rest.arity() - 1 && count < Term.SATURATED; i++) {
        count += depth < MAX_DEPTH ? add(rest.arg(i), depth + 1) : rest.arg(i).size();
      }
    }
    return count;
  }
}
