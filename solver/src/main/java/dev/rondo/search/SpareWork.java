package dev.rondo.search;

import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import dev.rondo.runtime.workers.Piece;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The goals that a whiteboard will need but has not started, and those of them that it has lent.
 */
final class SpareWork {
  private final Whiteboard board;
  private final Map<Goal, Loan> lent = new HashMap<>();
  int lastFound;

  /** A frame that has not started, or else a conjunct of that frame that has not been asked. */
  private record Spare(Goal goal, Kind kind, int node, int depth, boolean isSpeculative, int weight)
      implements Piece {}

  SpareWork(Whiteboard board) {
    this.board = board;
  }

  List<Piece> find() {
    List<Frame> frames = board.suspendedFrames();
    frames.removeIf(frame -> !frame.open);
    List<Piece> found = new ArrayList<>();
    int node = 0;
    for (Frame frame : frames) {
      if (frame.isUnstarted()) {
        Piece.Kind kind = frame.speculative ? Piece.Kind.OR : Piece.Kind.AND;
        int weight = frame.goal.size();
        add(new Spare(frame.goal, kind, node, frame.depth, frame.speculative, weight), found);
      } else {
        addUnasked(frame, ++node, found);
        node++;
      }
    }
    lastFound = found.size();
    return found;
  }

  /** The task that solves these pieces on the borrower's coordinator. */
  Task<Result> lend(List<Piece> pieces, Query borrower) {
    List<Loan> loans = new ArrayList<>();
    for (Piece piece : pieces) {
      Goal goal = ((Spare) piece).goal;
      Loan loan = new Loan(goal, borrower);
      if (lent.putIfAbsent(goal, loan) == null) {
        loans.add(loan);
      }
    }
    return Loan.solveAll(loans).map(_ -> Result.YES);
  }

  /** What a frame that is about to start should wait for: see {@link Loan#reclaim}. */
  @Nullable CompletableFuture<Unit> reclaim(Goal goal) {
    Loan loan = lent.get(goal);
    return loan == null ? null : loan.reclaim();
  }

  void withdraw(@Nullable Goal goal) {
    Loan loan = lent.remove(goal);
    if (loan != null) {
      loan.withdraw();
    }
  }

  /** For a candidate that has ended early. */
  void withdrawUnasked(Conjunction conjunction) {
    for (Conjunct each = conjunction.first; each != null; each = each.next) {
      if (each.isUnasked()) {
        withdraw(each.askedGoal());
      }
    }
  }

  void withdrawAll() {
    List.copyOf(lent.keySet()).forEach(this::withdraw);
  }

  private void addUnasked(Frame frame, int node, List<Piece> found) {
    boolean branches = frame.branches();
    for (Attempt attempt = frame.attempts; attempt != null; attempt = attempt.next) {
      Conjunction conjunction = attempt.conjunction;
      Piece.Kind kind = branches && !conjunction.hasBegun() ? Piece.Kind.OR : Piece.Kind.AND;
      for (Conjunct each = conjunction.first; attempt.live && each != null; each = each.next) {
        if (each.isUnasked() && each.isSettled()) {
          boolean speculative = frame.speculative || branches;
          Goal goal = conjunction.goalOf(each);
          add(new Spare(goal, kind, node, frame.depth + 1, speculative, each.weight), found);
        }
      }
    }
  }

  private void add(Spare piece, List<Piece> found) {
    if (piece.goal.outcome == null && !lent.containsKey(piece.goal)) {
      found.add(piece);
    }
  }
}
