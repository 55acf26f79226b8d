package dev.rondo.search;

import dev.rondo.term.Term;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * About how many distinct terms some goals keep alive. It remembers the hashes of recent ones, so a
 * subgoal costs a look or two, and a term that comes back much later counts again. Threads race on
 * it, which at worst miscounts a few terms.
 */
final class TermCount {
  private static final int REMEMBERED = 1 << 14;

  /** Below this depth a term counts as written out. */
  private static final int MAX_DEPTH = 64;

  private final int start = Term.clock();
  private final int uncounted;
  private int @Nullable [] remembered;
  private final LongAdder total = new LongAdder();

  /** Until the process has made {@code uncounted} new terms, the goals cannot have added more. */
  TermCount(int uncounted) {
    this.uncounted = uncounted;
  }

  long total() {
    return total.sum();
  }

  /** Counts those of the goal's terms that are new. */
  void add(Goal goal) {
    int[] recent = remembered;
    if (recent == null) {
      if (Integer.toUnsignedLong(Term.clock() - start) < uncounted) {
        return;
      }
      recent = new int[REMEMBERED];
      remembered = recent;
    }
    int count = add(goal.environment, 0, recent);
    count +=
        add(goal.first(), 0, recent) + add(goal.middle(), 0, recent) + add(goal.last(), 0, recent);
    total.add(count);
  }

  /** One of this many goals has gone. */
  void forgetShareOf(int goals) {
    total.add(-total.sum() / goals);
  }

  private static int add(Term term, int depth, int[] recent) {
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
        count += depth < MAX_DEPTH ? add(rest.arg(i), depth + 1, recent) : rest.arg(i).size();
      }
    }
    return count;
  }
}
