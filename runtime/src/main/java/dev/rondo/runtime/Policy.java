package dev.rondo.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Chooses which runnable jobs a round polls, and in which order. One instance serves one
 * coordinator, which does not consult it while only one job is runnable.
 *
 * <p>A policy is fair if it takes every live ticket in the end; {@link Policies#aged} makes any
 * policy so.
 */
public interface Policy {
  /** Hands over a ticket. All those of a round arrive, oldest first, before its first take. */
  void offer(Ticket ticket);

  /**
   * Removes and returns the {@linkplain Ticket#isLive live} ticket to poll next.
   *
   * @param taken how many this round has taken so far
   * @return null to end the round, which is allowed only after it has taken one
   */
  @Nullable Ticket take(int taken);
}
