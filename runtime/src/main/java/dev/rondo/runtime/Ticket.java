package dev.rondo.runtime;

import org.jspecify.annotations.Nullable;

/** A job's claim to one poll. A runnable job has exactly one live ticket. */
public final class Ticket {
  private final Job<?> job;
  private final Priority priority;

  /** The next of the tickets that wait for a round to start. */
  @Nullable Ticket nextArrival;

  Ticket(Job<?> job, Priority priority) {
    this.job = job;
    this.priority = priority;
  }

  /** The job that it is for. */
  public Job<?> job() {
    return job;
  }

  /** The job's priority when it became runnable. */
  public Priority priority() {
    return priority;
  }

  /** False once it was used, or its job was cancelled. It never lives again. */
  public boolean isLive() {
    return job.ticket == this;
  }
}
