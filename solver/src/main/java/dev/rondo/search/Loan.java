package dev.rondo.search;

import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * A goal that another worker may solve as a query of its own. All that comes back is what that
 * leaves in the cache, so no loan can change an answer. The lender waits for a loan that has begun,
 * and a borrower never waits for its lender, so they cannot deadlock.
 */
final class Loan {
  private final Goal goal;
  private final Query borrower;

  /** Set by the borrower to begin, or by the lender to take the goal back. */
  private final AtomicBoolean decided = new AtomicBoolean();

  private final CompletableFuture<Unit> ended = new CompletableFuture<>();

  private @Nullable Whiteboard board;

  Loan(Goal goal, Query borrower) {
    this.goal = goal;
    this.borrower = borrower;
  }

  /** The borrower's task. If the host fails it, the lender meets that failure if it matters. */
  static Task<Unit> solveAll(List<Loan> loans) {
    return Task.defer(() -> solveFrom(loans.iterator()))
        .ensuring(() -> loans.forEach(loan -> loan.ended.complete(Unit.UNIT)));
  }

  /** For the lender: null if it has the goal back, else what to wait for. */
  @Nullable CompletableFuture<Unit> reclaim() {
    return decided.compareAndSet(false, true) ? null : ended;
  }

  /** For the lender, which no longer needs the goal. */
  void withdraw() {
    if (reclaim() != null && !ended.isDone()) {
      borrower.coordinator.post(this::stop);
    }
  }

  private static Task<Unit> solveFrom(Iterator<Loan> loans) {
    while (loans.hasNext()) {
      Loan loan = loans.next();
      Task<Unit> solved = loan.solve();
      if (!solved.isDone()) {
        return solved.thenCompose(_ -> solveFrom(loans));
      }
      if (!loan.borrower.coordinator.spend(1)) {
        return YieldPoint.PUBLISHED.then(() -> solveFrom(loans));
      }
    }
    return Task.unit();
  }

  private Task<Unit> solve() {
    if (!decided.compareAndSet(false, true)) {
      return Task.unit();
    }
    Task<Unit> solved = borrower.tryIdeal(goal);
    board = borrower.board;
    return solved.isDone() ? end() : solved.thenCompose(_ -> end());
  }

  private Task<Unit> end() {
    ended.complete(Unit.UNIT);
    board = null;
    return Task.unit();
  }

  private void stop() {
    if (board != null) {
      board.stop();
    }
  }
}
