package dev.rondo.rules;

import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;

/**
 * Edits to a list that is too long to copy for each. Applying them twice is applying them once.
 *
 * @param hidden all that was ever removed or added
 * @param added those of them that are there now
 */
record Patch<T>(Set<T> hidden, List<T> added) {
  /** A patch of more than this costs its readers more than a copy of the list would. */
  private static final int MOST_HIDDEN = 64;

  static <T> Patch<T> of(List<T> removed, List<T> added) {
    return new Patch<>(HashSet.ofAll(removed).addAll(added), added);
  }

  /** The patch that turns one list into the other, but for their order. */
  static <T> Patch<T> between(List<T> old, List<T> current) {
    while (!old.isEmpty() && !current.isEmpty() && old.head().equals(current.head())) {
      old = old.tail();
      current = current.tail();
    }
    old = old.reverse();
    current = current.reverse();
    while (!old.isEmpty() && !current.isEmpty() && old.head().equals(current.head())) {
      old = old.tail();
      current = current.tail();
    }
    Set<T> changed = old.toSet().diff(current.toSet()).union(current.toSet().diff(old.toSet()));
    return new Patch<>(changed, current.filter(changed::contains).reverse());
  }

  Patch<T> then(Patch<T> later) {
    List<T> left = later.hidden.exists(hidden::contains) ? added.removeAll(later.hidden) : added;
    return new Patch<>(hidden.addAll(later.hidden), left.prependAll(later.added));
  }

  List<T> applyTo(List<T> list) {
    return list.filter(each -> !hidden.contains(each)).appendAll(added);
  }

  boolean isLarge() {
    return hidden.size() > MOST_HIDDEN;
  }
}
