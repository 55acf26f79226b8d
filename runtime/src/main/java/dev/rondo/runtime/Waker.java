package dev.rondo.runtime;

/** A signal that any thread may give. Waking twice is waking once. */
public final class Waker {
  private final Coordinator coordinator;
  private final Promise<Unit> woken;

  Waker(Coordinator coordinator, Object label) {
    this.coordinator = coordinator;
    this.woken = new Promise<>(label, true);
  }

  /** Ends once {@link #wake} has been called. A job that waits for it is never in a deadlock. */
  public Task<Unit> woken() {
    return woken;
  }

  /** Gives the signal, from any thread. */
  public void wake() {
    coordinator.post(() -> woken.complete(Unit.UNIT));
  }
}
