package dev.rondo.fuzz;

import dev.rondo.Answer;
import dev.rondo.runtime.DeadlineException;
import dev.rondo.term.Term;
import io.vavr.control.Try;

/**
 * A goal whose answer a trial changed.
 *
 * @param goal the goal
 * @param expected its answer from a cold solver with the default schedule
 * @param actual its answer in the trial, or what was thrown instead
 * @param trial the trial
 */
public record Difference(Term goal, Answer expected, Try<Answer> actual, Trial trial) {
  /** Whether the trial starved the goal, or never ended it. */
  boolean isTimeout() {
    return actual.failed().exists(DeadlineException.class::isInstance);
  }

  /** Four lines: the goal, the trial and the two answers. */
  @Override
  public String toString() {
    String found = actual.fold(failure -> "threw " + failure, Answer::toString);
    return "goal:     %s\nschedule: %s\nexpected: %s\nactual:   %s"
        .formatted(goal, trial, expected, found);
  }
}
