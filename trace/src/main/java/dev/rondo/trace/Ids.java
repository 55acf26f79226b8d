package dev.rondo.trace;

import dev.rondo.infer.Neighbours;
import org.jspecify.annotations.Nullable;

/**
 * Numbers things from 0, without the nodes and boxes that are most of a map's cost here. Callers
 * give each thing's hash, and things whose hashes are close lie close together.
 */
final class Ids<T> {
  static final int NONE = -1;

  /** Each slot holds a hash above a number plus 1; 0 is free. */
  private long[] slots = new long[1 << 8];

  private @Nullable Object[] things = new Object[slots.length];
  private int size;

  int size() {
    return size;
  }

  int find(T thing, int hash) {
    int mask = slots.length - 1;
    for (int at = hash & mask; slots[at] != 0; at = (at + Neighbours.STEP) & mask) {
      if ((int) (slots[at] >>> 32) == hash && (thing == things[at] || thing.equals(things[at]))) {
        return (int) slots[at] - 1;
      }
    }
    return NONE;
  }

  /** Numbers a thing that it does not have. */
  int add(T thing, int hash) {
    if (size * 2 == slots.length) {
      long[] oldSlots = slots;
      @Nullable Object[] oldThings = things;
      slots = new long[oldSlots.length * 4];
      things = new Object[slots.length];
      for (int i = 0; i < oldSlots.length; i++) {
        if (oldSlots[i] != 0) {
          put(oldSlots[i], oldThings[i]);
        }
      }
    }
    put((long) hash << 32 | ++size, thing);
    return size - 1;
  }

  private void put(long slot, @Nullable Object thing) {
    int at = (int) (slot >>> 32) & (slots.length - 1);
    while (slots[at] != 0) {
      at = (at + Neighbours.STEP) & (slots.length - 1);
    }
    slots[at] = slot;
    things[at] = thing;
  }
}
