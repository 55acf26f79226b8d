package dev.rondo.trace.plan;

import java.util.Locale;

/** How to choose which of the machines to use. */
public enum Selection {
  /** Offer every machine to the algorithm. */
  ALL,
  /** Add machines by bandwidth while the predicted time falls. */
  GREEDY,
  /** Improve on {@link #GREEDY} by seeded simulated annealing. */
  ANNEAL;

  /** The name on the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
