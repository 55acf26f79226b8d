package dev.rondo.search;

import dev.rondo.infer.Literal;
import dev.rondo.term.Term;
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
  static final int SLOT_BITS = 9;
  static final int SLOTS = 1 << SLOT_BITS;

  private static final int LONGEST_CHAIN = 3;

  private final @Nullable Object[] slots = new Object[SLOTS];

  @Nullable Goal find(int slot, Term environment, Literal parts) {
    Object held = read(slot);
    if (held instanceof GoalCrowd crowd) {
      return crowd.find(Goal.hash(environment, parts), environment, parts);
    }
    Goal goal = (Goal) held;
    while (goal != null && !goal.isMadeOf(environment, parts)) {
      goal = goal.nextInSlot;
    }
    return goal;
  }

  /** The goal of the same parts if there is one; else this one, first shown to {@code admit}. */
  Goal add(int slot, Goal goal, Consumer<Goal> admit) {
    if (read(slot) instanceof GoalCrowd crowd) {
      return crowd.add(goal, admit);
    }
    synchronized (this) {
      if (slots[slot] instanceof GoalCrowd crowd) {
        return crowd.add(goal, admit);
      }
      Goal first = (Goal) slots[slot];
      int length = 0;
      for (Goal known = first; known != null; known = known.nextInSlot, length++) {
        if (known.hashCode() == goal.hashCode() && known.isMadeOf(goal.environment, goal)) {
          return known;
        }
      }
      admit.accept(goal);
      goal.nextInSlot = first;
      write(slot, length < LONGEST_CHAIN ? goal : new GoalCrowd(goal));
      return goal;
    }
  }

  synchronized boolean holds(int slot, Goal goal) {
    return slots[slot] instanceof GoalCrowd crowd
        ? crowd.holds(goal)
        : find(slot, goal.environment, goal) == goal;
  }

  /** Takes out a goal that it holds. */
  synchronized void remove(int slot, Goal goal) {
    if (slots[slot] instanceof GoalCrowd crowd) {
      crowd.remove(goal);
    } else if (slots[slot] == goal) {
      write(slot, goal.nextInSlot);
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

  /** Fences cost less than a handle on the array, which checks each access. */
  private @Nullable Object read(int slot) {
    Object held = slots[slot];
    VarHandle.acquireFence();
    return held;
  }

  private void write(int slot, @Nullable Object held) {
    VarHandle.releaseFence();
    slots[slot] = held;
  }
}
