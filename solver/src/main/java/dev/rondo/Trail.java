package dev.rondo;

import java.util.ArrayList;
import java.util.List;

/** How to undo what has happened under the open {@link Snapshot}s. With none, it keeps nothing. */
final class Trail {
  private final ArrayList<Runnable> undos = new ArrayList<>();
  private final ArrayList<Runnable> postponed = new ArrayList<>();
  private int depth;

  int depth() {
    return depth;
  }

  /** Opens a snapshot, and returns the mark to roll back to. */
  int open() {
    depth++;
    return undos.size();
  }

  void onRollback(Runnable undo) {
    if (depth > 0) {
      undos.add(undo);
    }
  }

  <E> void append(List<E> list, E element) {
    list.add(element);
    onRollback(() -> list.removeLast());
  }

  /** Runs an action that cannot be undone, as soon as no rollback could call for that. */
  void whenPermanent(Runnable action) {
    if (depth == 0) {
      action.run();
    } else {
      append(postponed, action);
    }
  }

  void commit() {
    if (--depth == 0) {
      undos.clear();
      postponed.forEach(Runnable::run);
      postponed.clear();
    }
  }

  void rollBackTo(int mark) {
    depth--;
    while (undos.size() > mark) {
      undos.removeLast().run();
    }
  }
}
