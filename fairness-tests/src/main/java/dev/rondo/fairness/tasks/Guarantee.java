package dev.rondo.fairness.tasks;

/** What a {@link Simulation} checks at every step. */
public enum Guarantee {
  /** Every runnable job is polled within the bound on waiting. */
  BOUNDED_WAITING,
  /** A round polls a bounded number of the jobs that were runnable at its start, each once. */
  ROUNDS,
  /** Every child is drained exactly once, before its scope's state is released. */
  DRAINING
}
