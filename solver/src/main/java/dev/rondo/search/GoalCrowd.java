package dev.rondo.search;

import dev.rondo.infer.Literal;
import dev.rondo.term.Term;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An open-addressed set of goals, written under its own lock. A reader without the lock may miss a
 * goal, but never sees a wrong one, since a goal's key is final.
 */
final class GoalCrowd {
  private static final int FIRST_CAPACITY = 16;
  private static final int SMALL = 256;

  private int[] hashes = new int[FIRST_CAPACITY];
  private @Nullable Goal[] goals = new Goal[FIRST_CAPACITY];
  private int used;

  /** Takes over a chain. */
  GoalCrowd(Goal first) {
    for (Goal goal = first, next; goal != null; goal = next) {
      next = goal.nextInSlot;
      goal.nextInSlot = null;
      put(goal.hashCode(), goal);
      used++;
    }
  }

  @Nullable Goal find(int hash, Term environment, Literal parts) {
    int[] keys = hashes;
    @Nullable Goal[] values = goals;
    if (keys.length != values.length) {
      return null; // It is growing.
    }
    int mask = keys.length - 1;
    for (int i = hash & mask; keys[i] != 0; i = (i + 1) & mask) {
      Goal goal = keys[i] == hash ? values[i] : null;
      if (goal != null && goal.isMadeOf(environment, parts)) {
        return goal;
      }
    }
    return null;
  }

  /** As {@link GoalPage#add}. */
  synchronized Goal add(Goal goal, Consumer<Goal> admit) {
    int slot = slotOf(goal);
    Goal known = goals[slot];
    if (known != null) {
      return known;
    }
    admit.accept(goal);
    goals[slot] = goal;
    hashes[slot] = goal.hashCode();
    if (++used * 3 > hashes.length * 2) {
      grow();
    }
    return goal;
  }

  synchronized boolean holds(Goal goal) {
    return goals[slotOf(goal)] == goal;
  }

  synchronized void addAllTo(List<Goal> all) {
    for (Goal goal : goals) {
      if (goal != null) {
        all.add(goal);
      }
    }
  }

  /** Closes the gap with the goals after it that belong at or before it. */
  synchronized void remove(Goal goal) {
    int mask = hashes.length - 1;
    int gap = slotOf(goal);
    for (int i = (gap + 1) & mask; hashes[i] != 0; i = (i + 1) & mask) {
      if (((i - hashes[i]) & mask) >= ((i - gap) & mask)) {
        hashes[gap] = hashes[i];
        goals[gap] = goals[i];
        gap = i;
      }
    }
    hashes[gap] = 0;
    goals[gap] = null;
    used--;
  }

  /** Where a goal of the same parts is, or else would go. */
  private int slotOf(Goal like) {
    int[] keys = hashes;
    int hash = like.hashCode();
    int slot = hash & (keys.length - 1);
    while (keys[slot] != 0 && !(keys[slot] == hash && isLike(goals[slot], like))) {
      slot = (slot + 1) & (keys.length - 1);
    }
    return slot;
  }

  private static boolean isLike(@Nullable Goal goal, Goal like) {
    return goal != null && goal.isMadeOf(like.environment, like);
  }

  private void grow() {
    int[] oldHashes = hashes;
    @Nullable Goal[] oldGoals = goals;
    int capacity = oldHashes.length * (oldHashes.length < SMALL ? 4 : 2);
    hashes = new int[capacity];
    goals = new Goal[capacity];
    for (int i = 0; i < oldHashes.length; i++) {
      if (oldHashes[i] != 0) {
        put(oldHashes[i], oldGoals[i]);
      }
    }
  }

  private void put(int hash, @Nullable Goal goal) {
    int mask = hashes.length - 1;
    int i = hash & mask;
    while (hashes[i] != 0) {
      i = (i + 1) & mask;
    }
    goals[i] = goal;
    hashes[i] = hash;
  }
}
