package dev.rondo.search;

import java.util.Arrays;
import java.util.PriorityQueue;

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

  /** Each is a position, under how often its share has been halved. */
  private final PriorityQueue<Long> unscanned = new PriorityQueue<>();

  /** An open-addressed set of positions, each stored plus one. */
  private int[] index = new int[FIRST_CAPACITY * 2];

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
    return unscanned.remove().intValue();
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
      unscanned.add((long) -Math.getExponent(share) << Integer.SIZE | size);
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
    shares = Arrays.copyOf(shares, size * 2);
    index = new int[size * 4];
    for (int i = 0; i < size; i++) {
      index[slotOf(goals[i])] = i + 1;
    }
  }
}
