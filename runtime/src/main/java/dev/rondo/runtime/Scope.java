package dev.rondo.runtime;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The owner of jobs. None outlives it: when the body that it {@linkplain #enclose encloses} ends,
 * fails or is cancelled, the rest are cancelled and drained first. If a child fails, the other
 * children and the body are cancelled, and the scope fails with that cause.
 */
public final class Scope {
  final Coordinator coordinator;

  /** The coordinator's own scope holds unrelated jobs, so one's failure is nothing to the rest. */
  private final boolean sharesFailure;

  private @Nullable Job<?> youngest;
  private @Nullable Promise<Unit> emptied;
  private @Nullable Throwable failure;
  private boolean cancelled;
  private @Nullable Job<?> owner;
  private int ownerDepth;

  Scope(Coordinator coordinator, boolean sharesFailure) {
    this.coordinator = coordinator;
    this.sharesFailure = sharesFailure;
  }

  /** Starts mandatory work. Its first poll is in a later round. */
  public <T> Job<T> fork(Object label, Task<T> task) {
    return fork(label, Priority.MANDATORY, task);
  }

  /** Starts work. Its first poll is in a later round. */
  public <T> Job<T> fork(Object label, Priority priority, Task<T> task) {
    return adopt(new Job<>(this, label, priority, false), task);
  }

  /** Starts a producer for any number of jobs. It is cancelled when its last waiter is. */
  public <T> Job<T> forkShared(Object label, Priority priority, Task<T> task) {
    return adopt(new Job<>(this, label, priority, true), task);
  }

  /** Ends when the scope has no children. */
  public Task<Unit> join() {
    return Task.defer(() -> youngest == null ? Task.unit() : emptied());
  }

  /** Whether it has no children now. */
  public boolean isEmpty() {
    return youngest == null;
  }

  /** Cancels every child, those forked later too. The body goes on. */
  public void cancel() {
    if (!cancelled) {
      cancelled = true;
      forEachChild(Job::cancel);
    }
  }

  /** The body's outcome, once every child has ended or drained. Use the result in one job, once. */
  public <T> Task<T> enclose(Task<T> body) {
    return new Step.Close<>(body, this);
  }

  void forEachChild(Consumer<Job<?>> action) {
    for (Job<?> child = youngest, next; child != null; child = next) {
      next = child.nextSibling; // The action may end the child.
      action.accept(child);
    }
  }

  @Nullable Throwable failure() {
    return failure;
  }

  /** Records whose body a failure must interrupt. False if that is due already. */
  boolean ownedBy(Job<?> job, int depth) {
    owner = job;
    ownerDepth = depth;
    return failure == null;
  }

  /** Cancels the children, and says whether they have all drained. */
  boolean close() {
    cancel();
    if (youngest == null) {
      owner = null;
    }
    return youngest == null;
  }

  Promise<Unit> emptied() {
    if (emptied == null) {
      emptied = new Promise<>("the children of its scope");
    }
    return emptied;
  }

  void fail(Throwable cause) {
    if (sharesFailure && failure == null) {
      failure = cause;
      cancel();
      if (owner != null) {
        owner.interrupt(ownerDepth);
      }
    }
  }

  void remove(Job<?> child, @Nullable Throwable cause) {
    if (child.previousSibling == null) {
      youngest = child.nextSibling;
    } else {
      child.previousSibling.nextSibling = child.nextSibling;
    }
    if (child.nextSibling != null) {
      child.nextSibling.previousSibling = child.previousSibling;
    }
    child.previousSibling = null;
    child.nextSibling = null;
    if (cause != null) {
      fail(cause);
    }
    Promise<Unit> waiting = emptied;
    if (youngest == null && waiting != null) {
      emptied = null;
      waiting.complete(Unit.UNIT);
    }
  }

  /** A job for the rest of a task whose first poll is under way. */
  <T> Job<T> forkPolled(Object label, Task<T> rest) {
    Job<T> child = new Job<>(this, label, Priority.MANDATORY, false);
    link(child);
    child.descend(rest);
    return child;
  }

  private void link(Job<?> child) {
    child.nextSibling = youngest;
    if (youngest != null) {
      youngest.previousSibling = child;
    }
    youngest = child;
  }

  private <T> Job<T> adopt(Job<T> child, Task<T> task) {
    link(child);
    Observer observer = coordinator.observer;
    if (observer != null) {
      observer.forked(child, coordinator.polling);
    }
    child.start(task);
    if (cancelled) {
      child.cancel();
    }
    return child;
  }
}
