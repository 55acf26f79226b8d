package dev.rondo.search;

import dev.rondo.runtime.Job;
import dev.rondo.runtime.Promise;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A candidate running on the whiteboard. It starts inline, on its requester's stack, and becomes a
 * job only if it has to wait or yield.
 */
final class Attempt extends Proof {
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

  private @Nullable Job<Unit> job;
  private @Nullable Conjunct wave;
  private int unanswered;
  private boolean refuted;

  /** Present while it is blocked on its wave. */
  private @Nullable Promise<Unit> answered;

  Attempt(Conjunction conjunction, Frame frame, Vertex owner) {
    super(conjunction, frame.board.coordinator);
    this.frame = frame;
    this.owner = owner;
    this.sharePerWeight = frame.share / Math.max(1, frame.candidates.weight);
  }

  void launch() {
    Task<Unit> proof = coordinator.spend(1) ? run() : YieldPoint.HEAD_MATCHED.then(this::run);
    if (proof.isDone()) {
      finish();
    } else if (live) {
      Task<Unit> rest = proof.thenCompose(unused -> finish());
      job = frame.board.fork(this, sharePerWeight * conjunction.weight, rest);
    }
  }

  /** From now on it waits on nothing, so what only it waited for stops too. */
  void cancel() {
    if (live) {
      live = false;
      owner.running -= answered == null ? 1 : 0;
      if (job != null) {
        job.cancel();
      }
      withdrawLoans();
      release();
    }
  }

  boolean hasBegun() {
    return wave != null;
  }

  /** The conjuncts of the wave that it is blocked on; null if it is not. */
  @Nullable Conjunct blockedWave() {
    return live && answered != null ? wave : null;
  }

  /** Called by a frame that one of its conjuncts waits for. */
  void receive(Conjunct conjunct, Result result) {
    unanswered--;
    record(conjunct, result);
    Promise<Unit> blocked = answered;
    if (blocked == null || !live) {
      return;
    }
    if (unanswered == 0 || refuted) {
      answered = null;
      owner.running++;
      endWave();
      blocked.complete(Unit.UNIT);
    } else {
      frame.board.cycles.suspect(owner);
    }
  }

  @Override
  Task<Unit> answer(Conjunct first) {
    wave = first;
    return askFrom(first);
  }

  private Task<Unit> askFrom(@Nullable Conjunct first) {
    Conjunct conjunct = first;
    while (conjunct != null && !refuted && live) {
      YieldPoint point = ask(conjunct);
      conjunct = conjunct.nextInWave;
      if (!coordinator.spend(1) && (conjunct != null || unanswered == 0)) {
        Conjunct rest = conjunct;
        return point.then(() -> askFrom(rest));
      }
    }
    if (!live) {
      return new Promise<>("nothing, being cancelled");
    }
    if (unanswered == 0 || refuted) {
      skipped |= conjunct != null;
      endWave();
      return Task.unit();
    }
    Promise<Unit> blocked = new Promise<>(Objects.requireNonNull(wave));
    answered = blocked;
    owner.running--;
    frame.board.cycles.suspect(owner);
    return blocked;
  }

  private YieldPoint ask(Conjunct conjunct) {
    Goal goal = conjunction.goalOf(conjunct);
    frame.requested(goal);
    if (frame.board.observer != null) {
      frame.board.observer.asking(conjunction.clause);
    }
    Frame open = frame.board.request(goal, frame, sharePerWeight * conjunct.weight);
    if (open == null) {
      record(conjunct, Objects.requireNonNull(goal.outcome).result);
      return YieldPoint.PUBLISHED;
    }
    if (!live) {
      open.release();
    } else if (open.component == owner) {
      open.release();
      record(conjunct, ((Component) owner).provisionalValue(open, frame));
    } else {
      unanswered++;
      open.addWaiter(conjunct, this);
    }
    return YieldPoint.REQUESTED;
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
    for (Conjunct each = wave; each != null; each = each.nextInWave) {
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
    if (live) {
      live = false;
      owner.running--;
      withdrawLoans();
      Result result = conjunction.result();
      if (frame.board.observer != null) {
        frame.board.observer.concluded(frame.goal, conjunction.clause, result);
      }
      owner.finished(this, result);
    }
    return Task.unit();
  }

  @Override
  public String toString() {
    return frame + " by " + conjunction.clause.origin().rule();
  }
}
