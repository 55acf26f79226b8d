package dev.rondo.search;

import java.util.Arrays;
import java.util.function.Consumer;

/** A multimap from hashes to goals, in flat arrays. It only grows. */
final class GoalsByKey {
  /** For each bucket, its latest entry. Entries are numbered from 1. */
  private int[] latest;

  private int[] keys;
  private int[] earlier;
  private Goal[] goals;
  private int entries;

  GoalsByKey(int expected) {
    int capacity = expected + expected / 16 + 8;
    latest = new int[Integer.highestOneBit(capacity / 2)];
    keys = new int[capacity];
    earlier = new int[capacity];
    goals = new Goal[capacity];
  }

  void add(int key, Goal goal) {
    if (entries + 1 == keys.length) {
      grow();
    }
    keys[++entries] = key;
    goals[entries] = goal;
    link(entries);
  }

  void forEach(int key, Consumer<Goal> action) {
    for (int entry = latest[key & (latest.length - 1)]; entry != 0; entry = earlier[entry]) {
      if (keys[entry] == key) {
        action.accept(goals[entry]);
      }
    }
  }

  private void link(int entry) {
    int bucket = keys[entry] & (latest.length - 1);
    earlier[entry] = latest[bucket];
    latest[bucket] = entry;
  }

  private void grow() {
    int capacity = keys.length + keys.length / 4;
    latest = new int[Integer.highestOneBit(capacity / 2)];
    earlier = new int[capacity];
    keys = Arrays.copyOf(keys, capacity);
    goals = Arrays.copyOf(goals, capacity);
    for (int entry = 1; entry <= entries; entry++) {
      link(entry);
    }
  }
}
