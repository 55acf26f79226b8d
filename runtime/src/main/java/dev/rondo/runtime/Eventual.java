package dev.rondo.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A task that something else will settle, and that any number of jobs may wait for.
 *
 * @param <T> the value's type
 */
public abstract class Eventual<T> extends Task<T> {
  private final Object label;
  private @Nullable Task<T> outcome;

  /** The oldest of a ring of waiters, linked through the jobs so that waiting allocates nothing. */
  private @Nullable Job<?> firstWaiter;

  Eventual(Object label) {
    this.label = label;
  }

  /** What it was named when it was made; its text appears in deadlock reports and traces. */
  public final Object label() {
    return label;
  }

  /** Whether it has a value, has failed or was cancelled and has drained. */
  public final boolean isSettled() {
    return outcome != null;
  }

  @Override
  public final boolean isDone() {
    return outcome != null && outcome.isDone();
  }

  @Override
  public final T value() {
    return outcome == null ? super.value() : outcome.value();
  }

  /** Why it failed, if it did; a {@code CancellationException} if it was cancelled. */
  public final @Nullable Throwable failure() {
    return outcome instanceof Failed<T> failed ? failed.cause : null;
  }

  @Override
  public String toString() {
    return label.toString();
  }

  final @Nullable Task<T> outcome() {
    return outcome;
  }

  /** Whether another thread will settle it, so that waiting for it is no deadlock. */
  boolean isWakeSource() {
    return false;
  }

  /** Called when a cancelled job gives up on it and no other waits. */
  void abandoned() {}

  final boolean hasWaiters() {
    return firstWaiter != null;
  }

  final boolean settle(Task<T> ended) {
    if (outcome != null) {
      return false;
    }
    outcome = ended;
    while (firstWaiter != null) {
      firstWaiter.wake();
    }
    return true;
  }

  final void addWaiter(Job<?> job) {
    Job<?> first = firstWaiter;
    if (first == null) {
      firstWaiter = job;
    } else {
      job.nextWaiter = first;
      job.previousWaiter = first.previousWaiter;
      first.previousWaiter.nextWaiter = job;
      first.previousWaiter = job;
    }
  }

  final void removeWaiter(Job<?> job) {
    if (firstWaiter == job) {
      firstWaiter = job.nextWaiter == job ? null : job.nextWaiter;
    }
    job.previousWaiter.nextWaiter = job.nextWaiter;
    job.nextWaiter.previousWaiter = job.previousWaiter;
    job.nextWaiter = job;
    job.previousWaiter = job;
  }
}
