package dev.rondo.runtime;

import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Work that ends in a value or a failure. It composes like a {@code CompletableFuture}, but is only
 * a description: no function given to it runs until a {@link Job} polls it. Chains of any length,
 * nested either way, use constant stack.
 *
 * @param <T> the value's type
 */
public abstract class Task<T> {
  Task() {}

  /** The task that already has this value. */
  public static <T> Task<T> done(T value) {
    return new Done<>(value);
  }

  /** The task that has already ended and has nothing to say. */
  public static Task<Unit> unit() {
    return Done.UNIT;
  }

  /** The task that has already failed. */
  public static <T> Task<T> failed(Throwable cause) {
    return new Failed<>(cause);
  }

  /** Ends the poll; the job goes on in a later round. */
  public static Task<Unit> yieldNow() {
    return Yield.PLAIN;
  }

  /** {@link #yieldNow()}, with a reason for an {@link Observer}. */
  public static Task<Unit> yieldNow(String reason) {
    return new Yield(reason);
  }

  /** The task that {@code start} makes when it is first needed. */
  public static <T> Task<T> defer(Supplier<Task<T>> start) {
    return new Step.Defer<>(start);
  }

  /** This task, then the one that {@code next} makes of its value. */
  public final <R> Task<R> thenCompose(Function<? super T, Task<R>> next) {
    return new Step.Compose<>(this, next);
  }

  /** This task with its value changed. */
  public final <R> Task<R> map(Function<? super T, ? extends R> change) {
    return thenCompose(value -> done(change.apply(value)));
  }

  /** This task or, if it fails, the one that {@code handler} makes. Cancellation is not caught. */
  public final Task<T> recover(Function<Throwable, Task<T>> handler) {
    return new Step.Recover<>(this, handler);
  }

  /** This task, then {@code cleanup} exactly once, whether it ended, failed or was cancelled. */
  public final Task<T> ensuring(Runnable cleanup) {
    return new Step.Ensure<>(this, cleanup);
  }

  /** Whether the value is already there, so that a caller can go on without composing. */
  public boolean isDone() {
    return false;
  }

  /**
   * The value of a task that {@link #isDone}.
   *
   * @throws IllegalStateException if there is none
   */
  public T value() {
    throw new IllegalStateException("the task has no value yet");
  }

  static final class Done<T> extends Task<T> {
    static final Task<Unit> UNIT = new Done<>(Unit.UNIT);

    private final T value;

    Done(T value) {
      this.value = value;
    }

    @Override
    public boolean isDone() {
      return true;
    }

    @Override
    public T value() {
      return value;
    }
  }

  static final class Failed<T> extends Task<T> {
    final Throwable cause;

    Failed(Throwable cause) {
      this.cause = cause;
    }
  }

  static final class Yield extends Task<Unit> {
    static final Task<Unit> PLAIN = new Yield("yield");

    final String reason;

    Yield(String reason) {
      this.reason = reason;
    }
  }
}
