package dev.rondo.runtime;

import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A running {@link Task}: the unit that a coordinator polls. Waiting for it is waiting for that
 * task's outcome.
 *
 * @param <T> the value's type
 */
public final class Job<T> extends Eventual<T> {
  private static final int NOT_UNWINDING = Integer.MAX_VALUE;
  private static final Task<?> CANCELLED = failed(new Cancelled());

  private final Coordinator coordinator;
  private final long id;
  private final boolean shared;
  private Priority priority;
  private boolean cancelled;

  /** The continuations, outermost first. Those from {@link #unwindFrom} up run only clean-ups. */
  private @Nullable Step<?>[] steps = new Step<?>[2];

  private int depth;
  private int unwindFrom = NOT_UNWINDING;

  /** What the innermost continuation waits for. Never a {@link Step}. */
  private Task<?> current = unit();

  private @Nullable Eventual<?> awaited;

  private final Scope scope;
  @Nullable Ticket ticket;
  @Nullable Job<?> previousSibling;
  @Nullable Job<?> nextSibling;
  Job<?> previousWaiter = this;
  Job<?> nextWaiter = this;

  Job(Scope scope, Object label, Priority priority, boolean shared) {
    super(label);
    this.coordinator = scope.coordinator;
    this.id = coordinator.nextJobId();
    this.scope = scope;
    this.priority = priority;
    this.shared = shared;
  }

  /** Its position among the jobs of its coordinator, by age and from 0. */
  public long id() {
    return id;
  }

  /** Its priority now. */
  public Priority priority() {
    return priority;
  }

  /** Whether it was cancelled before it ended. It may still be draining. */
  public boolean isCancelled() {
    return cancelled;
  }

  /**
   * Stops it. In later polls it drains its scopes and runs its clean-ups, innermost first, and only
   * then settles; if it has none, it settles at once. Does nothing if it has ended or was
   * cancelled.
   */
  public void cancel() {
    if (cancelled || isSettled()) {
      return;
    }
    cancelled = true;
    priority = Priority.DRAINING;
    Observer observer = coordinator.observer;
    if (observer != null) {
      observer.cancelled(this);
    }
    if (coordinator.polling != this && holdsNothing()) {
      stopWaiting();
      coordinator.unschedule(this);
      Arrays.fill(steps, null);
      depth = 0;
      end(CANCELLED);
      return;
    }
    if (ticket != null) {
      coordinator.reissue(this);
    }
    interrupt(0);
  }

  /** Takes up the task's continuations at once, so that its clean-ups run even if it never does. */
  void start(Task<T> task) {
    descend(task);
    if (current instanceof Eventual<?> eventual
        && !eventual.isSettled()
        && unwindFrom == NOT_UNWINDING) {
      waitFor(eventual);
    } else {
      wake();
    }
  }

  /** Abandons what it does inside the continuation at {@code from}. */
  void interrupt(int from) {
    unwindFrom = Math.min(unwindFrom, from);
    if (coordinator.polling != this) {
      wake();
    }
  }

  void wake() {
    stopWaiting();
    if (ticket == null) {
      coordinator.schedule(this);
    }
  }

  /** Polls to drain such a job would hold up useful work, while aging fed what is not cancelled. */
  private boolean holdsNothing() {
    for (int i = 0; i < depth; i++) {
      if (steps[i] instanceof Step.Close || steps[i] instanceof Step.Ensure) {
        return false;
      }
    }
    return !(current instanceof Job<?> producer && producer.shared);
  }

  private void stopWaiting() {
    Eventual<?> left = awaited;
    if (left != null) {
      awaited = null;
      coordinator.wakeSources -= left.isWakeSource() ? 1 : 0;
      left.removeWaiter(this);
    }
  }

  @Nullable Eventual<?> awaited() {
    return awaited;
  }

  void forEachOpenScope(Consumer<Scope> action) {
    for (int i = 0; i < depth; i++) {
      if (steps[i] instanceof Step.Close<?> close) {
        action.accept(close.scope);
      }
    }
  }

  @Override
  void abandoned() {
    if (shared) {
      cancel();
    }
  }

  /** Runs at most {@code allowance} continuations, so that a long chain cannot hold the round. */
  void poll(long allowance) {
    for (long left = allowance; ; left--) {
      Task<?> ended = outcomeOfCurrent();
      if (ended == null) {
        return;
      }
      if (depth == 0) {
        end(cancelled ? CANCELLED : ended);
        return;
      }
      current = ended;
      if (left == 0) {
        pause("long chain");
        return;
      }
      Step<?> step = Objects.requireNonNull(steps[depth - 1]);
      if (step instanceof Step.Close<?> close && !close.scope.close()) {
        waitFor(close.scope.emptied());
        return;
      }
      steps[--depth] = null;
      boolean unwinding = depth >= unwindFrom;
      if (depth == unwindFrom && !cancelled) {
        unwindFrom = NOT_UNWINDING;
      }
      descend(resume(step, ended, unwinding));
    }
  }

  /** The done or failed task to hand to the next continuation, or null if the poll is over. */
  private @Nullable Task<?> outcomeOfCurrent() {
    if (current instanceof Eventual<?> eventual) {
      if (!eventual.isSettled() && unwindFrom == NOT_UNWINDING) {
        waitFor(eventual);
        return null;
      }
      if (!eventual.isSettled() && !eventual.hasWaiters()) {
        eventual.abandoned();
      }
      return eventual.isSettled() ? eventual.outcome() : CANCELLED;
    }
    if (current instanceof Yield yield) {
      current = unit();
      if (unwindFrom == NOT_UNWINDING) {
        pause(yield.reason);
        return null;
      }
    }
    return current;
  }

  private Task<?> resume(Step<?> step, Task<?> ended, boolean unwinding) {
    try {
      return Objects.requireNonNull(step.resume(ended, unwinding), "a continuation returned null");
    } catch (Throwable thrown) {
      if (unwinding) {
        scope.fail(thrown);
      }
      return failed(thrown);
    }
  }

  void descend(Task<?> task) {
    Task<?> inner = task;
    while (inner instanceof Step<?> step) {
      if (depth == steps.length) {
        steps = Arrays.copyOf(steps, depth * 2);
      }
      if (step instanceof Step.Close<?> close && !close.scope.ownedBy(this, depth)) {
        unwindFrom = Math.min(unwindFrom, depth);
      }
      steps[depth++] = step;
      inner = step.source;
    }
    current = inner;
  }

  private void pause(String reason) {
    Observer observer = coordinator.observer;
    if (observer != null) {
      observer.yielded(this, reason);
    }
    coordinator.schedule(this);
  }

  private void waitFor(Eventual<?> eventual) {
    awaited = eventual;
    coordinator.wakeSources += eventual.isWakeSource() ? 1 : 0;
    eventual.addWaiter(this);
    Observer observer = coordinator.observer;
    if (observer != null) {
      observer.blocked(this, eventual);
    }
  }

  @SuppressWarnings("unchecked") // the outermost continuation, or the task itself, is a Task<T>
  private void end(Task<?> ended) {
    current = ended;
    settle((Task<T>) ended);
    Observer observer = coordinator.observer;
    if (observer != null) {
      observer.ended(this);
    }
    scope.remove(this, cancelled ? null : failure());
  }

  /** One instance serves every cancelled job, so it has no stack trace to mislead. */
  private static final class Cancelled extends CancellationException {
    private static final long serialVersionUID = 1;

    Cancelled() {
      super("the task was cancelled");
      setStackTrace(new StackTraceElement[0]);
    }
  }
}
