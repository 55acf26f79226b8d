package dev.rondo.search;

import java.util.Arrays;

/**
 * The goals that a walk has met, in order, each with the goal that it was first met beneath.
 *
 * <p>They are scanned by the share of the budget that a division would give them, largest first. So
 * a walk that overflows has met beneath each goal about as many as that goal's own walk will need.
 */
final class Discoveries {
  private static final int FIRST_CAPACITY = 8;

  private Goal[] goals = new Goal[FIRST_CAPACITY];
  private int[] parents = new int[FIRST_CAPACITY];
  private float[] shares = new float[FIRST_CAPACITY];
  private int size;

  private final Unscanned unscanned = new Unscanned();

  /** An open-addressed set. Each entry is a goal's hash over its position plus one. */
  private long[] index = new long[FIRST_CAPACITY * 2];

  int size() {
    return size;
  }

  Goal goal(int position) {
    return goals[position];
  }

  boolean hasUnscanned() {
    return !unscanned.isEmpty();
  }

  /** The position of the next goal to scan. */
  int takeUnscanned() {
    return unscanned.remove();
  }

  /** Adds those of a goal's requests that are not there. */
  void addAll(Goal[] requests, int parent) {
    int headSize = goals[parent].size();
    int total = 0;
    for (Goal request : requests) {
      total += Shares.weight(request.size(), headSize);
    }
    for (Goal request : requests) {
      add(request, parent, shares[parent] * Shares.weight(request.size(), headSize) / total);
    }
  }

  /** Adds the goal unless it is there, and returns the size. */
  int add(Goal goal, int parent, float share) {
    int slot = slotOf(goal);
    if (index[slot] == 0) {
      goals[size] = goal;
      parents[size] = parent;
      shares[size] = share;
      unscanned.add(size, -Math.getExponent(share));
      index[slot] = (long) goal.hashCode() << Integer.SIZE | ++size;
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
    while (index[slot] != 0 && !isEntryOf(goal, index[slot])) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean isEntryOf(Goal goal, long entry) {
    return (int) (entry >> Integer.SIZE) == goal.hashCode() && goals[(int) entry - 1] == goal;
  }

  private void grow() {
    goals = Arrays.copyOf(goals, size * 2);
    parents = Arrays.copyOf(parents, size * 2);
    shares = Arrays.copyOf(shares, size * 2);
    long[] old = index;
    index = new long[size * 4];
    for (long entry : old) {
      int slot = (int) (entry >> Integer.SIZE) & (index.length - 1);
      while (entry != 0 && index[slot] != 0) {
        slot = (slot + 1) & (index.length - 1);
      }
      index[slot] |= entry;
    }
  }
}
