package dev.rondo.search;

/** A node of the wait graph: a frame, or a component that counts as one. */
abstract class Vertex {
  static final Attempt[] NO_ATTEMPTS = {};

  Attempt[] attempts = NO_ATTEMPTS;

  /** How much of its work is not blocked on other frames. At zero it may be in a component. */
  int running = 1;

  /** When the {@link CycleDetector} last came here. */
  long visit = -1;

  boolean suspected;

  /** Whether it is still in the graph: not finished, abandoned or part of a larger vertex. */
  abstract boolean isVertex();

  /** Takes the result of one of its attempts. */
  abstract void finished(Attempt attempt, Result result);

  void cancelAttempts() {
    for (Attempt attempt : attempts) {
      attempt.cancel();
    }
    attempts = NO_ATTEMPTS;
  }
}
