package dev.rondo;

import dev.rondo.runtime.DeadlineException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The time that one call may take, counted from when this was made. */
final class Deadline {
  static final Deadline NONE = new Deadline(null);

  private final @Nullable Duration timeout;
  private final long startNanos;

  private Deadline(@Nullable Duration timeout) {
    this.timeout = timeout;
    this.startNanos = System.nanoTime();
  }

  static Deadline after(@Nullable Duration timeout) {
    return timeout == null ? NONE : new Deadline(timeout);
  }

  /** {@code Long.MAX_VALUE} without a timeout. */
  long nanosLeft() {
    return timeout == null ? Long.MAX_VALUE : timeout.toNanos() - (System.nanoTime() - startNanos);
  }

  /** What a call fails with, if its time is up. */
  @Nullable DeadlineException missed() {
    return timeout != null && nanosLeft() <= 0 ? new DeadlineException(timeout) : null;
  }

  /** Throws if a blocking call must stop: its time is up, or its thread is interrupted. */
  void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the thread was interrupted");
    }
    DeadlineException missed = missed();
    if (missed != null) {
      throw missed;
    }
  }
}
