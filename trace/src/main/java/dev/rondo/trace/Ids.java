package dev.rondo.trace;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Numbers things from 0, without the nodes and boxes that are most of a map's cost here. */
final class Ids<T> {
  static final int NONE = -1;

  /** Each slot holds a hash above a number plus 1; 0 is free. */
  private long[] slots = new long[1 << 10];

  private @Nullable Object[] things = new Object[slots.length / 2];
  private int size;

  /** The numbers of recent things, plus 1. Most events are about what the last few were about. */
  private final int[] recent = new int[1 << 8];

  int size() {
    return size;
  }

  int find(T thing) {
    int hash = hashOf(thing);
    int latest = recent[hash >>> 24] - 1;
    if (latest >= 0 && things[latest] == thing) {
      return latest;
    }
    for (int at = home(hash); slots[at] != 0; at = (at + 1) & (slots.length - 1)) {
      int id = (int) slots[at] - 1;
      if ((int) (slots[at] >>> 32) == hash && (thing == things[id] || thing.equals(things[id]))) {
        recent[hash >>> 24] = id + 1;
        return id;
      }
    }
    return NONE;
  }

  /** Numbers a thing that it does not have. */
  int add(T thing) {
    if (size == things.length) {
      long[] old = slots;
      slots = new long[old.length * 2];
      things = Arrays.copyOf(things, size * 2);
      for (long slot : old) {
        if (slot != 0) {
          put(slot);
        }
      }
    }
    things[size++] = thing;
    int hash = hashOf(thing);
    put((long) hash << 32 | size);
    recent[hash >>> 24] = size;
    return size - 1;
  }

  private static int hashOf(Object thing) {
    return thing.hashCode() * 0x9E3779B1;
  }

  private void put(long slot) {
    int at = home((int) (slot >>> 32));
    while (slots[at] != 0) {
      at = (at + 1) & (slots.length - 1);
    }
    slots[at] = slot;
  }

  private int home(int hash) {
    return hash >>> (Integer.numberOfLeadingZeros(slots.length) + 1);
  }
}
