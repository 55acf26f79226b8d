package dev.rondo;

/**
 * A point to which an {@link InferenceContext} can go back. Snapshots nest, and end innermost
 * first. Closing one that was not committed rolls it back.
 */
public final class Snapshot implements AutoCloseable {
  private final Trail trail;
  private final Runnable beforeRollback;
  private final int depth;
  private final int mark;
  private boolean ended;

  Snapshot(Trail trail, Runnable beforeRollback) {
    this.trail = trail;
    this.beforeRollback = beforeRollback;
    this.mark = trail.open();
    this.depth = trail.depth();
  }

  /**
   * Keeps what has happened since it was taken.
   *
   * @throws IllegalStateException if it has ended, or a later one has not
   */
  public void commit() {
    end();
    trail.commit();
  }

  /**
   * Undoes the bindings, obligations, verdicts and residuals since it was taken. Variables that
   * were made since stay usable, and are unbound.
   *
   * @throws IllegalStateException if it has ended, or a later one has not
   */
  public void rollback() {
    end();
    beforeRollback.run();
    trail.rollBackTo(mark);
  }

  /** Rolls back, unless it has ended. */
  @Override
  public void close() {
    if (!ended) {
      rollback();
    }
  }

  private void end() {
    if (ended || depth != trail.depth()) {
      throw new IllegalStateException(
          ended ? "this snapshot has ended" : "a later snapshot is still open");
    }
    ended = true;
  }
}
