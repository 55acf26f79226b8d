package dev.rondo;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.DeadlineException;
import dev.rondo.search.Run;
import dev.rondo.term.Term;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A search that moves only when its host {@linkplain #step steps} it, as an editor does between
 * events. One thread at a time may use it. Close one that is no longer wanted.
 */
public final class Query implements AutoCloseable {
  private static final int POLLS_BETWEEN_CLOCK_READS = 16;

  final Deadline deadline;
  private final Engine engine;
  private final Question question;

  /** Null if the cache had the answer. */
  private final @Nullable Run run;

  private @Nullable Answer answer;
  private @Nullable Throwable failure;

  /** Where stepped work stands. */
  public enum State {
    /** Another step would go on. */
    RUNNABLE,
    /** Nothing can go on until the host gives a reply that is late. */
    WAITING,
    /** There is nothing left to do. */
    DONE
  }

  Query(Engine engine, Term goal, Deadline deadline) {
    this.engine = engine;
    this.deadline = deadline;
    this.question = engine.ask(goal);
    this.answer = engine.recall(question);
    this.run = answer == null ? engine.start(question) : null;
  }

  /**
   * Searches for at most this many polls, on this thread and without blocking. A poll does at most
   * the schedule's quantum of work. A query that fails, or is past the solver's timeout, is drained
   * and {@code DONE}: {@link #answer} throws the cause.
   */
  public State step(long maxPolls) {
    try {
      return advance(maxPolls);
    } catch (RuntimeException | Error broken) { // A policy or a listener, since no task threw.
      failure = broken;
      return State.DONE;
    }
  }

  /**
   * Has each late reply call {@code listener}, on the thread that gives it. The listener should see
   * to another {@link #step}. Set it before the first.
   */
  public void onWake(Runnable listener) {
    if (run != null) {
      run.onWake(listener);
    }
  }

  /** Whether it has its answer, has failed or was closed. */
  public boolean isDone() {
    return answer != null || failure != null;
  }

  /**
   * The answer of a query that {@link #isDone}. If it failed, this throws as {@link Solver#solve}
   * would have.
   *
   * @throws IllegalStateException if it is not done
   * @throws CancellationException if it was closed first
   */
  public Answer answer() {
    if (failure instanceof Error error) {
      throw error;
    } else if (failure != null) {
      throw (RuntimeException) failure;
    } else if (answer == null) {
      throw new IllegalStateException("the query is not done; step it further");
    }
    return answer;
  }

  /** How far it has come. */
  public Progress progress() {
    Optional<Answer> found = Optional.ofNullable(answer);
    return run == null
        ? new Progress(0, 0, found)
        : new Progress(run.coordinator().rounds(), run.coordinator().polls(), found);
  }

  /** Cancels it unless it is done, and returns once its tasks have drained. */
  @Override
  public void close() {
    if (!isDone()) {
      abandon(Objects.requireNonNull(run), new CancellationException("the query was cancelled"));
    }
  }

  @Nullable Throwable failure() {
    return failure;
  }

  private State advance(long maxPolls) {
    for (long left = maxPolls; run != null && !isDone(); left -= POLLS_BETWEEN_CLOCK_READS) {
      Coordinator.State state = run.coordinator().drive(Math.min(left, POLLS_BETWEEN_CLOCK_READS));
      DeadlineException missed = deadline.missed();
      if (run.isSettled() || state == Coordinator.State.STUCK) {
        finish(run);
      } else if (missed != null) {
        abandon(run, missed);
      } else if (state == Coordinator.State.WAITING) {
        return State.WAITING;
      } else if (left <= POLLS_BETWEEN_CLOCK_READS) {
        return State.RUNNABLE;
      }
    }
    return State.DONE;
  }

  /** The run may still reach its answer before it hears of this, and then that stands. */
  private void abandon(Run running, CancellationException reason) {
    running.cancel();
    finish(running);
    if (failure instanceof CancellationException) {
      failure = reason;
    }
  }

  private void finish(Run ending) {
    try {
      answer = engine.finish(question, ending, null);
    } catch (RuntimeException | Error thrown) {
      failure = thrown;
    }
  }
}
