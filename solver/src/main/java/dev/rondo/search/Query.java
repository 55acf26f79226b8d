package dev.rondo.search;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One goal's search. It runs optimistically, with cancellation and the cache, and that result
 * stands if the work limit provably covers it. If not, the {@link Budget} decides.
 */
final class Query implements Whiteboard.Census {
  /**
   * Past this, a run is likely an explosion, which a walk measures with few frames open. That
   * bounds its memory, and the time that it takes to cancel.
   */
  private static final int WIDEST_FRONTIER = 2048;

  /** A run that has lent work goes further, since workers cannot share a walk. */
  private static final int WIDEST_SHARED_FRONTIER = 16_384;

  private static final int FRAMES_TO_A_REPORT = 32;

  final SearchSpace space;
  final Coordinator coordinator;
  final @Nullable SearchObserver observer;

  /** That of its latest optimistic run, which is the only work that it lends. */
  @Nullable Whiteboard board;

  private int opened;
  private @Nullable AtomicLong openedByTeam;

  Query(SearchSpace space, Coordinator coordinator, @Nullable SearchObserver observer) {
    this.space = space;
    this.coordinator = coordinator;
    this.observer = observer;
  }

  /** The answer to a goal, as a task for one job. */
  Task<Result> solve(Goal goal) {
    return Task.defer(() -> start(goal));
  }

  /** Gives the goal its outcome, unless its search grows too large. */
  Task<Unit> tryIdeal(Goal goal) {
    Whiteboard fresh = new Whiteboard(this, this);
    board = fresh;
    return fresh.run(() -> fresh.solve(goal));
  }

  /** Counts a borrower's frames with this query's, or loans of loans would never meet the limit. */
  void enlist(Query borrower) {
    openedByTeam = openedByTeam == null ? new AtomicLong() : openedByTeam;
    borrower.openedByTeam = openedByTeam;
  }

  @Override
  public boolean admits(Goal goal, int frontier) {
    int widest = openedByTeam == null ? WIDEST_FRONTIER : WIDEST_SHARED_FRONTIER;
    boolean fits = ++opened <= space.workLimit && frontier < widest;
    if (openedByTeam == null) {
      return fits;
    }
    if (!fits || opened % FRAMES_TO_A_REPORT == 1) {
      openedByTeam.addAndGet(fits ? FRAMES_TO_A_REPORT : space.workLimit + 1L);
    }
    return openedByTeam.get() <= space.workLimit;
  }

  /** {@link #solve}, in a poll that has begun. */
  Task<Result> start(Goal goal) {
    if (goal.floor > space.workLimit) {
      return conclude(goal);
    }
    Task<Unit> run = tryIdeal(goal);
    return run.isDone() ? conclude(goal) : run.thenCompose(_ -> conclude(goal));
  }

  private Task<Result> conclude(Goal goal) {
    board = null;
    Result covered = space.cached(goal);
    if (covered != null) {
      return Task.done(covered);
    }
    return new Budget(this)
        .evaluate(goal, space.workLimit)
        .map(result -> {
          if (goal.floor > space.workLimit) {
            space.divided.put(goal, result);
          }
          return result;
        });
  }
}
