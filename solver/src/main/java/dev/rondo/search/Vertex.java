package dev.rondo.search;

import org.jspecify.annotations.Nullable;

/** A node of the wait graph: a frame, or a component that counts as one. */
abstract class Vertex {
  /** The first of its attempts, which are linked. */
  @Nullable Attempt attempts;

  /** How much of its work is not blocked on other frames. At zero it may be in a component. */
  int running = 1;

  /** When the {@link CycleDetector} last came here. */
  long visit = -1;

  boolean suspected;

  /** Whether it is still in the graph: not finished, abandoned or part of a larger vertex. */
  abstract boolean isVertex();

  /** Takes the result of one of its attempts. */
  abstract void finished(Attempt attempt, Result result);

  /** Whether it has more than one attempt. */
  final boolean branches() {
    return attempts != null && attempts.next != null;
  }

  void cancelAttempts() {
    for (Attempt attempt = attempts; attempt != null; attempt = attempt.next) {
      attempt.cancel();
    }
    attempts = null;
  }
}
