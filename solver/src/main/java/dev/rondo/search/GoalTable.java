package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.infer.Canonical;
import dev.rondo.infer.Literal;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Interns goals, for any number of threads. Lookups take no lock, and only an edit removes any.
 *
 * <p>A goal is filed under the {@linkplain Term#stamp stamp} of its latest term. A proof's goals
 * are mostly about a few terms, or terms that were made together, so it works in a few lines of
 * memory where a hash table would miss the processor's cache for each goal.
 */
final class GoalTable {
  private static final int PAGES = 1024;

  /** Null until an edit has dropped a goal. It knows all but the {@link #recent} ones. */
  @Nullable Dependents dependents;

  /** Written under its own lock. A page's fields are final, so any thread may read it. */
  private final @Nullable GoalPage[] pages = new GoalPage[PAGES];

  private final TermCount terms;

  private final LongAdder added = new LongAdder();
  private final Consumer<Goal> admit = this::admit;
  private volatile @Nullable Queue<Goal> recent;
  private final LongAdder removed = new LongAdder();

  GoalTable(int uncountedTerms) {
    terms = new TermCount(uncountedTerms);
  }

  /** The one goal of these parts. They hold no variable, unless they are a {@link Canonical}. */
  Goal intern(Term environment, Literal parts) {
    int stamp = stampOf(environment, parts);
    GoalPage page = pageOf(stamp);
    Goal known = page.find(slotOf(stamp), environment, parts);
    if (known != null) {
      return known;
    }
    Canonical form = parts instanceof Canonical it ? it : null;
    Term[] variables = form == null ? Bindings.NONE : form.variables();
    int inputs = form == null ? 0 : form.inputVariables();
    return page.add(slotOf(stamp), new Goal(environment, parts, variables, inputs), admit);
  }

  /** The one goal of these parts, for a goal that is being restored. */
  Goal intern(Term environment, Literal parts, Term[] variables, int inputs) {
    int stamp = stampOf(environment, parts);
    return pageOf(stamp).add(slotOf(stamp), new Goal(environment, parts, variables, inputs), admit);
  }

  /** The goal here of the same parts as one that may have been removed. */
  Goal counterpart(Goal goal) {
    return intern(goal.environment, goal, goal.variables, goal.inputVariables);
  }

  List<Goal> all() {
    List<Goal> all = new ArrayList<>(estimatedSize());
    for (GoalPage page : allPages()) {
      if (page != null) {
        page.addAllTo(all);
      }
    }
    return all;
  }

  /** The goals that came after {@link #takeRecent}. */
  List<Goal> recent() {
    Queue<Goal> listed = recent;
    return listed == null ? List.of() : new ArrayList<>(listed);
  }

  /** Empties {@link #recent}, and returns what it held or else every goal. */
  List<Goal> takeRecent(boolean all) {
    Queue<Goal> listed = recent;
    List<Goal> taken = new ArrayList<>();
    if (listed == null) {
      recent = new ConcurrentLinkedQueue<>();
    } else {
      for (Goal goal = listed.poll(); goal != null; goal = listed.poll()) {
        taken.add(goal);
      }
    }
    return all ? all() : taken;
  }

  boolean holds(Goal goal) {
    int stamp = stampOf(goal.environment, goal);
    return pageOf(stamp).holds(slotOf(stamp), goal);
  }

  /** Takes out a goal that it holds. */
  void remove(Goal goal) {
    int stamp = stampOf(goal.environment, goal);
    pageOf(stamp).remove(slotOf(stamp), goal);
    goal.removed = true;
    terms.forgetShareOf(estimatedSize());
    removed.increment();
  }

  /** At least the number of goals that this thread has come to know of, removed ones included. */
  int size() {
    return (int) Math.min(added.sum(), Integer.MAX_VALUE);
  }

  /** How many it holds, give or take what other threads are adding. */
  int estimatedSize() {
    return (int) (added.sum() - removed.sum());
  }

  /** {@link #estimatedSize}, and about one more for each term that the goals keep alive. */
  long weight() {
    return estimatedSize() + terms.total();
  }

  /** A goal is counted, and listed as recent, before any other thread can find it. */
  private void admit(Goal goal) {
    added.increment();
    terms.add(goal);
    Queue<Goal> listed = recent;
    if (listed != null) {
      listed.add(goal);
    }
  }

  private static int stampOf(Term environment, Literal parts) {
    int inner = Math.max(parts.middle().stamp(), parts.last().stamp());
    return Math.max(Math.max(environment.stamp(), parts.first().stamp()), inner);
  }

  private static int slotOf(int stamp) {
    return stamp & (GoalPage.SLOTS - 1);
  }

  private GoalPage pageOf(int stamp) {
    int place = (stamp >>> GoalPage.SLOT_BITS) & (PAGES - 1);
    GoalPage page = pages[place];
    return page != null ? page : newPage(place);
  }

  private GoalPage newPage(int place) {
    synchronized (pages) {
      GoalPage page = pages[place];
      if (page == null) {
        page = new GoalPage();
        pages[place] = page;
      }
      return page;
    }
  }

  private @Nullable GoalPage[] allPages() {
    synchronized (pages) {
      return pages.clone();
    }
  }
}
