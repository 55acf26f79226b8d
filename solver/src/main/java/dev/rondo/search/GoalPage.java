package dev.rondo.search;

import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The goals about a run of consecutive terms. Each term's slot holds a short chain of goals or,
 * from when that grows long, a {@link GoalCrowd}. A crowd is written under its own lock, and a
 * chain under the page's. A reader without the lock may miss a goal, but never sees a wrong one.
 */
final class GoalPage {
  static final int SLOTS = 512;

  private static final int LONGEST_CHAIN = 3;
  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(Object[].class);

  private final @Nullable Object[] slots = new Object[SLOTS];

  @Nullable Goal find(int slot, Term environment, Symbol predicate, Term[] args) {
    Object held = SLOT.getAcquire(slots, slot);
    if (held instanceof GoalCrowd crowd) {
      return crowd.find(Goal.hash(environment, predicate, args), environment, predicate, args);
    }
    Goal goal = (Goal) held;
    while (goal != null && !goal.isMadeOf(environment, predicate, args)) {
      goal = goal.nextInSlot;
    }
    return goal;
  }

  /** The goal of the same parts if there is one; else this one, first shown to {@code admit}. */
  Goal add(int slot, Goal goal, Consumer<Goal> admit) {
    if (SLOT.getAcquire(slots, slot) instanceof GoalCrowd crowd) {
      return crowd.add(goal, admit);
    }
    synchronized (this) {
      if (slots[slot] instanceof GoalCrowd crowd) {
        return crowd.add(goal, admit);
      }
      Goal first = (Goal) slots[slot];
      int length = 0;
      for (Goal known = first; known != null; known = known.nextInSlot, length++) {
        if (known.hasPartsOf(goal)) {
          return known;
        }
      }
      admit.accept(goal);
      goal.nextInSlot = first;
      SLOT.setRelease(slots, slot, length < LONGEST_CHAIN ? goal : new GoalCrowd(goal));
      return goal;
    }
  }

  synchronized boolean holds(int slot, Goal goal) {
    return slots[slot] instanceof GoalCrowd crowd
        ? crowd.holds(goal)
        : find(slot, goal.environment, goal.predicate, goal.args()) == goal;
  }

  /** Takes out a goal that it holds. */
  synchronized void remove(int slot, Goal goal) {
    if (slots[slot] instanceof GoalCrowd crowd) {
      crowd.remove(goal);
    } else if (slots[slot] == goal) {
      SLOT.setRelease(slots, slot, goal.nextInSlot);
    } else {
      for (Goal each = (Goal) slots[slot]; each != null; each = each.nextInSlot) {
        each.nextInSlot = each.nextInSlot == goal ? goal.nextInSlot : each.nextInSlot;
      }
    }
    goal.nextInSlot = null;
  }

  synchronized void addAllTo(List<Goal> all) {
    for (Object held : slots) {
      if (held instanceof GoalCrowd crowd) {
        crowd.addAllTo(all);
      } else {
        for (Goal goal = (Goal) held; goal != null; goal = goal.nextInSlot) {
          all.add(goal);
        }
      }
    }
  }
}
