package dev.rondo.rules;

import dev.rondo.infer.Neighbours;
import dev.rondo.term.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A map from names, which any thread reads without a lock. It keeps {@link Neighbours} together.
 */
final class NameTable<N extends Name, V> {
  /** Open-addressed: each name, and then its value or null. A name never leaves its place. */
  private volatile AtomicReferenceArray<@Nullable Object> cells = new AtomicReferenceArray<>(64);

  private int names;

  @SuppressWarnings("unchecked") // Only put writes the odd cells.
  @Nullable V get(N name) {
    AtomicReferenceArray<@Nullable Object> all = cells;
    int place = placeOf(name, all);
    return all.get(place) == name ? (V) all.get(place + 1) : null;
  }

  /** Null stands for no value. */
  synchronized void put(N name, @Nullable V value) {
    if (cells.get(placeOf(name, cells)) == null && ++names * 4 > cells.length()) {
      grow();
    }
    int place = placeOf(name, cells);
    cells.lazySet(place + 1, value);
    cells.lazySet(place, name);
  }

  /** Puts {@code value} if the name has {@code expected}, and returns what it had. */
  synchronized @Nullable V exchange(N name, @Nullable V expected, @Nullable V value) {
    V had = get(name);
    if (had == expected) {
      put(name, value);
    }
    return had;
  }

  /** Every name that has had a value. */
  @SuppressWarnings("unchecked") // Only put writes the even cells.
  List<N> names() {
    AtomicReferenceArray<@Nullable Object> all = cells;
    List<N> found = new ArrayList<>();
    for (int place = 0; place < all.length(); place += 2) {
      if (all.get(place) instanceof Name name) {
        found.add((N) name);
      }
    }
    return found;
  }

  private void grow() {
    AtomicReferenceArray<@Nullable Object> old = cells;
    AtomicReferenceArray<@Nullable Object> larger = new AtomicReferenceArray<>(old.length() * 4);
    for (int place = 0; place < old.length(); place += 2) {
      if (old.get(place) instanceof Name name) {
        int moved = placeOf(name, larger);
        larger.setPlain(moved, name);
        larger.setPlain(moved + 1, old.get(place + 1));
      }
    }
    cells = larger;
  }

  private static int placeOf(Name name, AtomicReferenceArray<@Nullable Object> all) {
    int place = 2 * Neighbours.placeOf((int) name.age()) & (all.length() - 1);
    for (Object held = all.get(place); held != null && held != name; held = all.get(place)) {
      place = (place + 2 * Neighbours.STEP) & (all.length() - 1);
    }
    return place;
  }
}
