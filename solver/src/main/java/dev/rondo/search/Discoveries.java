package dev.rondo.search;

import java.util.Arrays;

/** The goals that a walk has met, in order, each with the goal that it was first met beneath. */
final class Discoveries {
  private static final int FIRST_CAPACITY = 8;

  private Goal[] goals = new Goal[FIRST_CAPACITY];
  private int[] parents = new int[FIRST_CAPACITY];
  private int size;

  /** An open-addressed set of positions, each stored plus one. */
  private int[] index = new int[FIRST_CAPACITY * 2];

  int size() {
    return size;
  }

  Goal goal(int position) {
    return goals[position];
  }

  /** Adds the goal unless it is there, and returns the size. */
  int add(Goal goal, int parent) {
    int slot = slotOf(goal);
    if (index[slot] == 0) {
      goals[size] = goal;
      parents[size] = parent;
      index[slot] = ++size;
      if (size == goals.length) {
        grow();
      }
    }
    return size;
  }

  /** All that was met beneath a goal is in its closure, which spares most later walks. */
  void raiseFloors() {
    int[] beneath = new int[size];
    for (int i = size - 1; i >= 0; i--) {
      goals[i].floor = Math.max(goals[i].floor, beneath[i] + 1);
      beneath[parents[i]] += beneath[i] + 1;
    }
  }

  /** Records that the first goal's closure, and so each goal's, holds at most this many. */
  void lowerBounds(int closure) {
    for (int i = 0; i < size; i++) {
      Outcome outcome = goals[i].outcome;
      if (outcome != null && outcome.skipped.length == 0) {
        goals[i].outcome = outcome.within(closure);
      }
    }
  }

  private int slotOf(Goal goal) {
    int mask = index.length - 1;
    int slot = goal.hashCode() & mask;
    while (index[slot] != 0 && goals[index[slot] - 1] != goal) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    goals = Arrays.copyOf(goals, size * 2);
    parents = Arrays.copyOf(parents, size * 2);
    index = new int[size * 4];
    for (int i = 0; i < size; i++) {
      index[slotOf(goals[i])] = i + 1;
    }
  }
}
