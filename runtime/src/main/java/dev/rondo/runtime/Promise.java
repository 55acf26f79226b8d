package dev.rondo.runtime;

/**
 * A task that is settled by hand, on the coordinator's thread. Other threads use a {@link Waker} or
 * {@link Coordinator#await}.
 *
 * @param <T> the value's type
 */
public final class Promise<T> extends Eventual<T> {
  private final boolean wakeSource;

  /** Makes an unsettled promise. The label's text says what a job that waits for it waits on. */
  public Promise(Object label) {
    this(label, false);
  }

  Promise(Object label, boolean wakeSource) {
    super(label);
    this.wakeSource = wakeSource;
  }

  /** Gives it a value and wakes its waiters. Returns false, and does nothing, if it was settled. */
  public boolean complete(T value) {
    return settle(done(value));
  }

  /** Fails it and wakes its waiters. Returns false, and does nothing, if it was settled. */
  public boolean fail(Throwable cause) {
    return settle(failed(cause));
  }

  @Override
  boolean isWakeSource() {
    return wakeSource;
  }
}
