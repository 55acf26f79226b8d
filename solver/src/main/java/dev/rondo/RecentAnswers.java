package dev.rondo;

import dev.rondo.infer.Neighbours;
import dev.rondo.search.Goal;
import dev.rondo.search.Result;
import dev.rondo.search.SearchSpace;
import dev.rondo.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * The answers to recent goals other than ground atoms, as the host wrote them. Opening such a goal
 * and naming its bindings costs many times more than finding it in the cache. Threads race
 * harmlessly.
 */
final class RecentAnswers {
  private static final int FEW = 1 << 6;
  private static final int MANY = 1 << 14;

  /** The answer is what {@code asked} comes to whenever its goal has this result. */
  record Entry(Term asked, Goal goal, Result result, Answer answer) {}

  final SearchSpace space;

  /** Each goal, and then its entry: a miss is told without fetching that. */
  private volatile @Nullable Object[] slots = new Object[2 * FEW];

  private int added;

  RecentAnswers(SearchSpace space) {
    this.space = space;
  }

  /**
   * Those that an edit has left, for the space that it has made. Older queries never write to it.
   */
  RecentAnswers carriedOver(SearchSpace edited) {
    RecentAnswers copy = new RecentAnswers(edited);
    @Nullable Object[] kept = slots.clone();
    for (int slot = 0; slot < kept.length; slot += 2) {
      if (kept[slot + 1] instanceof Entry entry && entry.goal.isRemoved()) {
        kept[slot] = null;
        kept[slot + 1] = null;
      }
    }
    copy.slots = kept;
    copy.added = added;
    return copy;
  }

  @Nullable Entry find(Term asked) {
    @Nullable Object[] all = slots;
    int slot = slotOf(asked, all);
    return all[slot] == asked && all[slot + 1] instanceof Entry entry && entry.asked == asked
        ? entry
        : null;
  }

  void add(Term asked, Goal goal, Result result, Answer answer) {
    @Nullable Object[] all = slots;
    if (all.length == 2 * FEW && ++added > FEW / 2) {
      all = new Object[2 * MANY];
      slots = all;
    }
    all[slotOf(asked, all)] = asked;
    all[slotOf(asked, all) + 1] = new Entry(asked, goal, result, answer);
  }

  /** Most such goals are two new terms or more, so half of a stamp tells them apart. */
  private static int slotOf(Term asked, @Nullable Object[] all) {
    return 2 * Neighbours.placeOf(asked.stamp() / 2) & (all.length - 1);
  }
}
