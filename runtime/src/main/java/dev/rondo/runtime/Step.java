package dev.rondo.runtime;

import java.util.function.Function;
import java.util.function.Supplier;

/** A task that first runs another. Meanwhile it lies on its job's stack, as the continuation. */
abstract class Step<T> extends Task<T> {
  final Task<?> source;

  Step(Task<?> source) {
    this.source = source;
  }

  /**
   * What follows once the source has ended.
   *
   * @param ended a task that is done or failed
   * @param unwinding whether this step is being cancelled, so that only clean-ups may run
   */
  abstract Task<?> resume(Task<?> ended, boolean unwinding);

  static final class Compose<S, T> extends Step<T> {
    private final Function<? super S, Task<T>> next;

    Compose(Task<S> source, Function<? super S, Task<T>> next) {
      super(source);
      this.next = next;
    }

    @Override
    @SuppressWarnings("unchecked") // `ended` is the outcome of the Task<S> that was the source
    Task<?> resume(Task<?> ended, boolean unwinding) {
      return ended.isDone() && !unwinding ? next.apply((S) ended.value()) : ended;
    }
  }

  static final class Defer<T> extends Step<T> {
    private final Supplier<Task<T>> start;

    Defer(Supplier<Task<T>> start) {
      super(unit());
      this.start = start;
    }

    @Override
    Task<?> resume(Task<?> ended, boolean unwinding) {
      return unwinding ? ended : start.get();
    }
  }

  static final class Recover<T> extends Step<T> {
    private final Function<Throwable, Task<T>> handler;

    Recover(Task<T> source, Function<Throwable, Task<T>> handler) {
      super(source);
      this.handler = handler;
    }

    @Override
    Task<?> resume(Task<?> ended, boolean unwinding) {
      return ended instanceof Failed<?> failed && !unwinding ? handler.apply(failed.cause) : ended;
    }
  }

  static final class Ensure<T> extends Step<T> {
    private final Runnable cleanup;

    Ensure(Task<T> source, Runnable cleanup) {
      super(source);
      this.cleanup = cleanup;
    }

    @Override
    Task<?> resume(Task<?> ended, boolean unwinding) {
      cleanup.run();
      return ended;
    }
  }

  /** Resumed only once its scope has no children left. */
  static final class Close<T> extends Step<T> {
    final Scope scope;

    Close(Task<T> source, Scope scope) {
      super(source);
      this.scope = scope;
    }

    @Override
    Task<?> resume(Task<?> ended, boolean unwinding) {
      Throwable failure = scope.failure();
      return failure == null ? ended : failed(failure);
    }
  }
}
