package dev.rondo.search;

import dev.rondo.infer.Change;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Works out what of a cache is still true after an edit: all but the goals that it affects and
 * those that requested them. A component's members request each other, so they go or stay together.
 *
 * <p>Queries may still be running in the old table, so the new one shares only the goals whose
 * whole closure is known and kept: whatever is written to those is true of both programs. A goal
 * above skipped work gets a copy, without what was learnt of that work.
 */
final class Survivors {
  private static final byte COPIED = 1;
  private static final byte DROPPED = 2;

  private final GoalTable old;
  private final GoalTable kept;
  private final int startEpoch;
  private final Goal[] goals;

  /** By position in {@link #goals}; zero for one that is shared. */
  private final byte[] fates;

  /** The positions whose fate has yet to reach their requesters. */
  private int[] pending = new int[16];

  private int pendingCount;

  /** The old table's source must give no more clauses. */
  Survivors(GoalTable old, int startEpoch) {
    this.old = old;
    this.startEpoch = startEpoch;
    this.kept = old.copy();
    this.goals = kept.toArray();
    this.fates = new byte[goals.length];
  }

  /** The table to go on with: the old one itself, if the change affects nothing in it. */
  GoalTable after(Change change, int sizeLimit) {
    for (int i = 0; i < goals.length; i++) {
      Goal goal = goals[i];
      if (change.concerns(goal.predicate)
          && !goal.exceeds(sizeLimit)
          && change.affects(goal.predicate, goal.args, goal.environment)) {
        mark(i, DROPPED);
      }
    }
    if (pendingCount == 0) {
      return old;
    }
    Requesters requesters = new Requesters(goals.length);
    @Nullable Outcome[] outcomes = readOutcomes(requesters);
    dropLatecomers(outcomes, requesters);
    while (pendingCount > 0) {
      int position = pending[--pendingCount];
      Outcome outcome = outcomes[position];
      if (outcome != null && outcome.bound != Outcome.UNBOUNDED) {
        fates[position] = DROPPED; // Even if copied: its bound counts work no longer on record.
      }
      byte fate = fates[position];
      requesters.forEach(goals[position], requester -> mark(requester, fate));
    }
    rebuild(outcomes);
    return kept;
  }

  private @Nullable Outcome[] readOutcomes(Requesters requesters) {
    @Nullable Outcome[] outcomes = new Outcome[goals.length];
    for (int i = 0; i < goals.length; i++) {
      Outcome outcome = goals[i].outcome;
      outcomes[i] = outcome;
      if (outcome == null || outcome.skipped.length > 0) {
        mark(i, COPIED);
      }
      if (outcome != null) {
        requesters.add(i, outcome.requests);
        if (outcome.component != null && outcome.component.publishedAt > startEpoch) {
          mark(i, DROPPED);
        }
      }
    }
    return outcomes;
  }

  /** A running query may have used goals that it made or finished after they were looked at. */
  private void dropLatecomers(@Nullable Outcome[] outcomes, Requesters requesters) {
    VarHandle.acquireFence();
    for (int i = 0, marked = pendingCount; i < marked; i++) {
      if (outcomes[pending[i]] == null && goals[pending[i]].outcome != null) {
        mark(pending[i], DROPPED);
      }
    }
    if (old.size() > goals.length) {
      for (Goal goal : old.copy().toArray()) {
        if (!kept.holds(goal)) {
          requesters.forEach(goal, requester -> mark(requester, DROPPED));
        }
      }
    }
  }

  private void rebuild(@Nullable Outcome[] outcomes) {
    for (int i = 0; i < goals.length; i++) {
      if (fates[i] != 0) {
        kept.remove(goals[i]);
      }
    }
    for (int i = 0; i < goals.length; i++) {
      Outcome was = fates[i] == COPIED ? outcomes[i] : null;
      if (was != null) {
        Goal[] requests = new Goal[was.requests.length];
        Arrays.setAll(requests, request -> kept.counterpart(was.requests[request]));
        kept.counterpart(goals[i]).outcome =
            new Outcome(was.result, was.bound, was.need, requests, was.skipped, null, 0);
      }
    }
  }

  private void mark(int position, byte fate) {
    if (fates[position] < fate) {
      fates[position] = fate;
      if (pendingCount == pending.length) {
        pending = Arrays.copyOf(pending, pendingCount * 2);
      }
      pending[pendingCount++] = position;
    }
  }
}
