package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.infer.Canonical;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReferenceArray;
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

  private final AtomicReferenceArray<@Nullable GoalPage> pages = new AtomicReferenceArray<>(PAGES);
  private final TermCount terms;

  private final LongAdder added = new LongAdder();
  private final Consumer<Goal> admit = this::admit;
  private volatile @Nullable Queue<Goal> recent;
  private final LongAdder removed = new LongAdder();

  GoalTable(int uncountedTerms) {
    terms = new TermCount(uncountedTerms);
  }

  /**
   * The one goal of these parts. It may keep the array.
   *
   * @param form where the parts came from; null if they hold no variables
   */
  Goal intern(Term environment, Symbol predicate, Term[] args, @Nullable Canonical form) {
    int stamp = stampOf(environment, args);
    GoalPage page = pageOf(stamp);
    Goal known = page.find(slotOf(stamp), environment, predicate, args);
    if (known != null) {
      return known;
    }
    Term[] variables = form == null ? Bindings.NONE : form.variables();
    int inputs = form == null ? 0 : form.inputVariables();
    return page.add(
        slotOf(stamp), new Goal(environment, predicate, args, variables, inputs), admit);
  }

  /** The one goal of these parts, for a goal that is being restored. */
  Goal intern(Term environment, Symbol predicate, Term[] args, Term[] variables, int inputs) {
    int stamp = stampOf(environment, args);
    return pageOf(stamp)
        .add(slotOf(stamp), new Goal(environment, predicate, args, variables, inputs), admit);
  }

  /** The goal here of the same parts as one that may have been removed. */
  Goal counterpart(Goal goal) {
    return intern(
        goal.environment, goal.predicate, goal.args(), goal.variables, goal.inputVariables);
  }

  List<Goal> all() {
    List<Goal> all = new ArrayList<>(estimatedSize());
    for (int i = 0; i < PAGES; i++) {
      GoalPage page = pages.get(i);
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
    int stamp = stampOf(goal.environment, goal.args());
    return pageOf(stamp).holds(slotOf(stamp), goal);
  }

  /** Takes out a goal that it holds. */
  void remove(Goal goal) {
    int stamp = stampOf(goal.environment, goal.args());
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

  private static int stampOf(Term environment, Term[] args) {
    int stamp = environment.stamp();
    for (Term arg : args) {
      stamp = Math.max(stamp, arg.stamp());
    }
    return stamp;
  }

  private static int slotOf(int stamp) {
    return stamp & (GoalPage.SLOTS - 1);
  }

  private GoalPage pageOf(int stamp) {
    int place = (stamp / GoalPage.SLOTS) & (PAGES - 1);
    GoalPage page = pages.get(place);
    if (page == null) {
      pages.compareAndSet(place, null, new GoalPage());
      page = Objects.requireNonNull(pages.get(place));
    }
    return page;
  }
}
