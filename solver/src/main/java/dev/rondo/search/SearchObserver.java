package dev.rondo.search;

import dev.rondo.infer.Clause;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears what a query does, on its thread and in order. Nothing is recorded without one. */
public interface SearchObserver {
  /** How a request was met. */
  enum Met {
    /** By a new frame. */
    OPENED,
    /** By waiting for a frame that was open. */
    JOINED,
    /** By a finished result. */
    CACHED
  }

  /** A goal was requested, by another goal or (null) by the query itself. */
  default void requested(Goal goal, @Nullable Goal requester, Met how) {}

  /** The next request is made by the candidate of this clause. */
  default void asking(Clause clause) {}

  /** A candidate has its result. A fact has that as soon as its head is matched. */
  default void concluded(Goal goal, Clause clause, Result result) {}

  /** A frame has its result. */
  default void finished(Goal goal, Result result) {}

  /** A frame was closed because nobody waits for it. */
  default void abandoned(Goal goal) {}

  /** A candidate was cancelled, since another's result generalises its head. */
  default void dominated(Goal goal, Clause cancelled, Clause winner, Result certificate) {}

  /** Frames that wait only on each other start to iterate. */
  default void componentFormed(List<Goal> members) {}

  /** A step of an iteration changed a member's provisional value. */
  default void stepped(Goal member, Result value) {}

  /** A goal's closure was walked, and does or does not fit a budget. */
  default void walked(Goal goal, int budget, boolean fits) {}
}
