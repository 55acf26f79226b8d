package dev.rondo.search;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import org.jspecify.annotations.Nullable;

/**
 * One goal's search. It runs optimistically, with cancellation and the cache, and that result
 * stands if the work limit provably covers it. If not, the {@link Budget} decides.
 */
public final class Query {
  final SearchSpace space;
  final Coordinator coordinator;
  final @Nullable SearchObserver observer;
  private final Goal goal;
  private int opened;

  private Query(
      SearchSpace space, Goal goal, Coordinator coordinator, @Nullable SearchObserver observer) {
    this.space = space;
    this.goal = goal;
    this.coordinator = coordinator;
    this.observer = observer;
  }

  /** The answer to a goal of {@code space}, as a task for one job of {@code coordinator}. */
  public static Task<Result> solve(
      SearchSpace space, Goal goal, Coordinator coordinator, @Nullable SearchObserver observer) {
    return Task.defer(new Query(space, goal, coordinator, observer)::start);
  }

  private Task<Result> start() {
    if (goal.floor > space.workLimit) {
      return conclude();
    }
    Whiteboard board = new Whiteboard(this, unused -> ++opened <= space.workLimit);
    Task<Unit> run = board.run(() -> board.solve(goal));
    return run.isDone() ? conclude() : run.thenCompose(unused -> conclude());
  }

  private Task<Result> conclude() {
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
