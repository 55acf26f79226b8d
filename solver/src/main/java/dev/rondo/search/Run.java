package dev.rondo.search;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Job;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.workers.Piece;
import dev.rondo.runtime.workers.Region;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A query, or work that one has lent, on a coordinator of its own. One thread at a time drives it.
 * Runs meet only in their {@link SearchSpace} and through loans, so the order of their polls and
 * loans, with the host's replies, fixes all that they do.
 */
public final class Run implements Region {
  private final Schedule schedule;
  private final @Nullable Monitor monitor;
  private final Monitor.@Nullable Watcher watcher;
  private final @Nullable Goal goal;
  private final Query query;
  private final Job<Result> job;

  /** Starts a query. Nothing is searched until it is driven. */
  public static Run of(SearchSpace space, Goal goal, Schedule schedule, @Nullable Monitor monitor) {
    return new Run(space, goal, schedule, monitor, query -> query.solve(goal));
  }

  /** Answers a query on this thread, where nobody will step, cancel, hear or help it. */
  public static Result alone(
      SearchSpace space, Goal goal, Coordinator coordinator, @Nullable Duration timeout) {
    return coordinator.run(goal, () -> new Query(space, coordinator, null).start(goal), timeout);
  }

  private Run(
      SearchSpace space,
      @Nullable Goal goal,
      Schedule schedule,
      @Nullable Monitor monitor,
      Function<Query, Task<Result>> work) {
    this.schedule = schedule;
    this.monitor = monitor;
    this.goal = goal;
    this.watcher = monitor == null ? null : monitor.started(this);
    this.query = new Query(space, new Coordinator(schedule, watcher), watcher);
    this.job = query.coordinator.spawn(goal == null ? "a loan" : goal, work.apply(query));
  }

  /** What it answers; null for a loan. */
  public @Nullable Goal goal() {
    return goal;
  }

  /** What hears it, if anything does. */
  public Monitor.@Nullable Watcher watcher() {
    return watcher;
  }

  public Coordinator coordinator() {
    return query.coordinator;
  }

  /** Whether it has its result, has failed, or was cancelled and has drained. */
  public boolean isSettled() {
    return job.isSettled();
  }

  /** Drives it to its end if it is not there, and throws as {@link Coordinator#join} does. */
  public Result join(@Nullable Duration timeout) {
    return query.coordinator.join(job, timeout);
  }

  @Override
  public Coordinator.State drive(long maxPolls) {
    Coordinator.State state = query.coordinator.drive(maxPolls);
    if (state == Coordinator.State.STUCK) {
      throw query.coordinator.deadlock();
    }
    return job.isSettled() ? Coordinator.State.FINISHED : state;
  }

  @Override
  public void onWake(Runnable listener) {
    query.coordinator.onWake(listener);
  }

  @Override
  public void cancel() {
    inTurn(
        () -> {
          query.coordinator.post(job::cancel);
          return this;
        },
        (told, _) -> told.askedToStop());
  }

  @Override
  public int extent() {
    return query.board == null ? 0 : query.board.extent();
  }

  @Override
  public List<Piece> spareWork() {
    return inTurn(
        () -> query.board == null ? List.of() : query.board.spare().find(),
        Monitor.Watcher::surveyed);
  }

  @Override
  public Run lend(List<Piece> pieces) {
    return inTurn(() -> startLoan(pieces), (told, loan) -> told.lent(pieces, loan));
  }

  private <T> T inTurn(Supplier<T> action, BiConsumer<Monitor.Watcher, T> report) {
    if (watcher == null) {
      return action.get();
    }
    return watcher.turn(() -> {
      T value = action.get();
      report.accept(watcher, value);
      return value;
    });
  }

  private Run startLoan(List<Piece> pieces) {
    SpareWork spare = Objects.requireNonNull(query.board).spare();
    return new Run(
        query.space,
        null,
        schedule,
        monitor,
        borrower -> {
          query.enlist(borrower);
          return spare.lend(pieces, borrower);
        });
  }
}
