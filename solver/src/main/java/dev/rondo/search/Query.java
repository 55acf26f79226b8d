package dev.rondo.search;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import org.jspecify.annotations.Nullable;

/**
 * One goal's search. It runs optimistically, with cancellation and the cache, and that result
 * stands if the work limit provably covers it. If not, the {@link Budget} decides.
 */
public final class Query implements Whiteboard.Census {
  /** Past this, a run is likely an explosion, which a walk measures in far less memory. */
  private static final int WIDEST_FRONTIER = 32_768;

  final SearchSpace space;
  final Coordinator coordinator;
  final @Nullable SearchObserver observer;

  Query(SearchSpace space, Coordinator coordinator, @Nullable SearchObserver observer) {
    this.space = space;
    this.coordinator = coordinator;
    this.observer = observer;
  }

  /** The answer to a goal of {@code space}, as a task for one job of {@code coordinator}. */
  public static Task<Result> solve(
      SearchSpace space, Goal goal, Coordinator coordinator, @Nullable SearchObserver observer) {
    return Task.defer(() -> new Query(space, coordinator, observer).start(goal));
  }

  @Override
  public boolean admits(Goal goal, int opened, int frontier) {
    return opened <= space.workLimit && frontier < WIDEST_FRONTIER;
  }

  private Task<Result> start(Goal goal) {
    if (goal.floor > space.workLimit) {
      return conclude(goal);
    }
    Whiteboard board = new Whiteboard(this, this);
    Task<Unit> run = board.run(() -> board.solve(goal));
    return run.isDone() ? conclude(goal) : run.thenCompose(unused -> conclude(goal));
  }

  private Task<Result> conclude(Goal goal) {
    Result covered = space.cached(goal);
    if (covered != null) {
      return Task.done(covered);
    }
    return new Budget(this)
        .evaluate(goal, space.workLimit)
        .map(
            result -> {
              if (goal.floor > space.workLimit) {
                space.divided.put(goal, result);
              }
              return result;
            });
  }
}
