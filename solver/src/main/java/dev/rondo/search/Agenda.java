package dev.rondo.search;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * The steps that an {@link Enumeration} has yet to take, smallest first.
 *
 * <p>A size can hold endlessly many steps, when a branch keeps working without binding anything. So
 * a size that uses up its patience without a solution is set aside: its steps go on in turn, with
 * half of the work, and the larger sizes get the other half.
 */
final class Agenda {
  /**
   * Something to do.
   *
   * @param size at most the size of any solution that it leads to
   * @param rank orders the steps of one size; it is negative if the step only hands on a solution
   */
  record Step(int size, int rank, long serial, Runnable action) {}

  private final Queue<Step> bySize =
      new PriorityQueue<>(
          Comparator.comparingInt(Step::size)
              .thenComparingInt(Step::rank)
              .thenComparingLong(Step::serial));
  private final Queue<Step> setAside = new ArrayDeque<>();
  private final int patience;
  private long serial;
  private int largestSetAside = -1;
  private int currentSize;
  private long fruitless;

  /** How much more work the steps in order have had than those set aside. */
  private long lead;

  private boolean lastWasInOrder;
  private boolean closed;

  Agenda(int patience) {
    this.patience = patience;
  }

  void add(int size, int rank, Runnable action) {
    if (closed && rank >= 0) {
      return;
    }
    Step step = new Step(size, rank, serial++, action);
    (size <= largestSetAside && rank >= 0 ? setAside : bySize).add(step);
  }

  boolean isEmpty() {
    return bySize.isEmpty() && setAside.isEmpty();
  }

  Step next() {
    lastWasInOrder = setAside.isEmpty() || (!bySize.isEmpty() && lead <= 0);
    if (setAside.isEmpty() || bySize.isEmpty()) {
      lead = 0;
    }
    if (!lastWasInOrder) {
      return setAside.remove();
    }
    Step step = bySize.remove();
    if (step.size > currentSize) {
      currentSize = step.size;
      fruitless = 0;
    }
    return step;
  }

  /** Records what the latest step cost, and whether it gave a solution. */
  void took(long work, boolean fruitful) {
    lead += lastWasInOrder ? work : -work;
    if (!lastWasInOrder) {
      return;
    }
    // One step through thousands of impls is no sign of a branch that never ends.
    fruitless = fruitful ? 0 : fruitless + Math.min(work, 1 + patience / 4);
    if (fruitless > patience) {
      fruitless = 0;
      largestSetAside = currentSize;
      while (!bySize.isEmpty() && bySize.element().size <= currentSize) {
        setAside.add(bySize.remove());
      }
    }
  }

  /** From now on, drops every step but those that hand on a solution. */
  void close() {
    if (!closed) {
      closed = true;
      bySize.addAll(setAside);
      setAside.clear();
      bySize.removeIf(step -> step.rank >= 0);
    }
  }
}
