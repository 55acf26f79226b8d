package dev.rondo.search;

import dev.rondo.runtime.Job;
import dev.rondo.runtime.Promise;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A candidate running on the whiteboard. It starts inline, on its requester's stack, and becomes a
 * job only if it has to go on in a later poll.
 */
final class Attempt {
  final Conjunction conjunction;
  final Frame frame;

  /** The frame itself or, in a step of an iteration, its component. */
  private final Vertex owner;

  /** The part of the query that each unit of a conjunct's weight deserves. */
  private final float sharePerWeight;

  /** Whether it has yet to finish or be cancelled. */
  boolean live = true;

  /** Whether another candidate's result makes its own irrelevant. */
  boolean dominated;

  /** Whether it has not requested all that it would have with nothing cancelled. */
  boolean skipped;

  /** The next of its owner's attempts. */
  @Nullable Attempt next;

  private @Nullable Job<Unit> job;
  private int unanswered;
  private boolean refuted;

  private boolean blocked;

  /** What its job, if it has one, waits for while it is blocked. */
  private @Nullable Promise<Unit> answered;

  Attempt(Conjunction conjunction, Frame frame, Vertex owner) {
    this.conjunction = conjunction;
    this.frame = frame;
    this.owner = owner;
    this.sharePerWeight = frame.share / Math.max(1, frame.candidates.weight);
  }

  void launch() {
    Whiteboard board = frame.board;
    Task<Unit> rest =
        board.coordinator.spend(1) ? startWave() : YieldPoint.HEAD_MATCHED.then(this::startWave);
    if (live && !rest.isDone()) {
      fork(rest);
    }
  }

  /** From now on it waits on nothing, so what only it waited for stops too. */
  void cancel() {
    if (live) {
      live = false;
      owner.running -= blocked ? 0 : 1;
      if (job != null) {
        job.cancel();
      }
      withdrawLoans();
      release();
    }
  }

  /** The conjuncts of the wave that it is blocked on; null if it is not. */
  @Nullable Conjunct blockedWave() {
    return live && blocked ? conjunction.wave : null;
  }

  /** Called by a frame that one of its conjuncts waits for. */
  void receive(Conjunct conjunct, Result result) {
    unanswered--;
    record(conjunct, result);
    if (!blocked || !live) {
      return;
    }
    if (unanswered == 0 || refuted) {
      blocked = false;
      owner.running++;
      endWave();
      if (answered != null) {
        answered.complete(Unit.UNIT);
      } else if (live) { // What it has just let go of may have been its frame's last holder.
        fork(Task.defer(() -> ask(null)));
      }
    } else {
      frame.board.suspect(owner);
    }
  }

  private Task<Unit> startWave() {
    Conjunct wave = conjunction.startWave();
    return wave == null ? finish() : ask(wave);
  }

  /**
   * Takes the conjunction through its waves, until it ends or must wait or yield.
   *
   * @param from the first of the current wave that it has yet to ask
   */
  private Task<Unit> ask(@Nullable Conjunct from) {
    Whiteboard board = frame.board;
    Conjunct unasked = from;
    while (live) {
      while (unasked != null && !refuted) {
        Conjunct conjunct = unasked;
        unasked = conjunct.nextInWave;
        Goal goal = conjunction.goalOf(conjunct);
        frame.requested(goal, conjunction.clause);
        Frame open = board.request(goal, frame, sharePerWeight * conjunct.weight);
        if (open == null) {
          record(conjunct, Objects.requireNonNull(goal.outcome).result);
        } else {
          await(conjunct, open);
        }
        boolean spent = !board.coordinator.spend(1);
        if (!live) {
          return Task.unit();
        } else if (spent && (unasked != null || unanswered == 0)) {
          return askAfter(
              (open == null ? YieldPoint.PUBLISHED : YieldPoint.REQUESTED).pause, unasked);
        }
      }
      if (unanswered > 0 && !refuted) {
        return block();
      }
      skipped |= unasked != null;
      endWave();
      if (!live) { // In a cycle, what it has just let go of may have been its frame's last holder.
        break;
      } else if (!board.coordinator.spend(conjunction.mergeWave())) {
        return YieldPoint.CONJUNCT_STEP.then(this::startWave);
      }
      unasked = conjunction.startWave();
      if (unasked == null) {
        return finish();
      }
    }
    return Task.unit();
  }

  private Task<Unit> askAfter(Task<Unit> pause, @Nullable Conjunct unasked) {
    return pause.thenCompose(_ -> ask(unasked));
  }

  private void fork(Task<Unit> rest) {
    job = frame.board.fork(this, sharePerWeight * conjunction.weight, rest);
  }

  /**
   * Most that block are in a cycle and never wake, so one without a job gets it only when it does.
   * An observer should hear of the wait, and that changes only the jobs' ids, not their polls.
   */
  private Task<Unit> block() {
    blocked = true;
    owner.running--;
    frame.board.suspect(owner);
    if (job == null && frame.board.observer == null) {
      return Task.unit();
    }
    Promise<Unit> answer = new Promise<>(Objects.requireNonNull(conjunction.wave));
    answered = answer;
    return askAfter(answer, null);
  }

  private void await(Conjunct conjunct, Frame open) {
    if (!live) {
      open.release();
    } else if (open.component == owner) {
      open.release();
      record(conjunct, ((Component) owner).provisionalValue(open, frame));
    } else {
      unanswered++;
      open.addWaiter(conjunct, this);
    }
  }

  private void record(Conjunct conjunct, Result result) {
    conjunct.result = result;
    // In an iteration, who waits on whom must not depend on which `no` came first.
    refuted |= result == Result.NO && owner == frame;
  }

  private void endWave() {
    if (unanswered > 0) {
      skipped = true;
      release();
    }
  }

  private void release() {
    unanswered = 0;
    for (Conjunct each = conjunction.wave; each != null; each = each.nextInWave) {
      Frame awaited = each.awaited;
      if (awaited != null) {
        each.awaited = null;
        each.waiter = null;
        awaited.release();
      }
    }
  }

  private void withdrawLoans() {
    if (frame.board.lending != null) {
      frame.board.lending.withdrawUnasked(conjunction);
    }
  }

  private Task<Unit> finish() {
    live = false;
    owner.running--;
    withdrawLoans();
    Result result = conjunction.result();
    if (frame.board.observer != null) {
      frame.board.observer.concluded(frame.goal, conjunction.clause, result);
    }
    owner.finished(this, result);
    return Task.unit();
  }

  @Override
  public String toString() {
    return frame + " by " + conjunction.clause.origin().rule();
  }
}
