package dev.rondo.search;

import dev.rondo.runtime.Observer;
import dev.rondo.runtime.workers.Piece;
import java.util.List;

/** Hears of every {@link Run}, on the thread that makes it. Nothing is recorded without one. */
public interface Monitor {
  /** What hears one run. It is called before the run has a job. */
  Watcher started(Run run);

  /**
   * Hears one run. Whatever the run does that another could see, it does within a {@link #turn}.
   */
  interface Watcher extends Observer, SearchObserver {
    /**
     * The run lent some of its {@linkplain Run#spareWork spare work}, as a run that has started.
     */
    default void lent(List<Piece> pieces, Run loan) {}

    /** {@link Run#cancel} was called. */
    default void askedToStop() {}

    /** {@link Run#spareWork} was called, and found this. */
    default void surveyed(List<Piece> spare) {}
  }
}
