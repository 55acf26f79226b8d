package dev.rondo;

import dev.rondo.search.Goal;
import dev.rondo.search.SearchSpace;
import dev.rondo.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * The answers to recent goals with quantifiers, as the host wrote them. Opening such a goal and
 * naming its bindings costs many times more than finding it in the cache. Threads race harmlessly.
 */
final class RecentAnswers {
  private static final int FEW = 1 << 6;
  private static final int MANY = 1 << 14;

  record Entry(Term asked, Goal goal, Answer answer) {}

  final SearchSpace space;
  private @Nullable Entry[] entries = new Entry[FEW];
  private int added;

  RecentAnswers(SearchSpace space) {
    this.space = space;
  }

  @Nullable Entry find(Term asked) {
    @Nullable Entry[] all = entries;
    Entry entry = all[asked.hashCode() & (all.length - 1)];
    return entry != null && entry.asked == asked ? entry : null;
  }

  void add(Term asked, Goal goal, Answer answer) {
    @Nullable Entry[] all = entries;
    if (all.length == FEW && ++added > FEW / 2) {
      all = new Entry[MANY];
      entries = all;
    }
    all[asked.hashCode() & (all.length - 1)] = new Entry(asked, goal, answer);
  }
}
