package dev.rondo.runtime;

import java.util.stream.IntStream;

/** How soon a job should be polled. It changes when things happen, never whether they do. */
public final class Priority {
  /** How many ranks there are. */
  public static final int RANKS = 64;

  private static final Priority[] BY_RANK =
      IntStream.range(0, RANKS).mapToObj(Priority::new).toArray(Priority[]::new);

  /** A cancelled job that has yet to release what it holds. */
  public static final Priority DRAINING = BY_RANK[0];

  /** Work that is certainly needed. */
  public static final Priority MANDATORY = BY_RANK[1];

  private final int rank;

  private Priority(int rank) {
    this.rank = rank;
  }

  /** Work that may prove needless; each level, from 0, deserves half as much as the one before. */
  public static Priority speculative(int level) {
    return BY_RANK[2 + Math.clamp(level, 0, RANKS - 3)];
  }

  /** 0 for draining, 1 for mandatory, and 2 more than its level for speculative work. */
  public int rank() {
    return rank;
  }

  @Override
  public String toString() {
    return rank == 0 ? "draining" : rank == 1 ? "mandatory" : "speculative " + (rank - 2);
  }
}
