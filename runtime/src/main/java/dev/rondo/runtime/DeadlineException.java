package dev.rondo.runtime;

import java.time.Duration;
import java.util.concurrent.CancellationException;

/** Work ran out of time, and was cancelled and drained. */
public final class DeadlineException extends CancellationException {
  private static final long serialVersionUID = 1;

  /** For work that was allowed this long. */
  public DeadlineException(Duration timeout) {
    super("timed out after " + timeout.toMillis() / 1000.0 + " s");
  }
}
