package dev.rondo.search;

import dev.rondo.infer.Change;
import dev.rondo.term.Term;
import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes out of a table the goals that an edit affects, and those that requested them. A component's
 * members request each other, so they go or stay together.
 *
 * <p>Queries from before the edit can look up no more goals, but may still write to those that they
 * hold. So a goal stays only if its whole closure is known and stays: whatever is written to it is
 * true of both programs. One above skipped work is renewed: a copy takes its place, without what
 * was learnt of that work.
 */
final class Invalidation {
  /** With more heads than this, their lookups could cost more than a scan. */
  private static final int MOST_HEADS_LOOKED_UP = 16;

  private final GoalTable table;
  private final Change change;
  private final int sizeLimit;
  private final int startEpoch;

  private final Map<Goal, Fate> fates = new HashMap<>();

  /** The goals whose fate has yet to reach their requesters. */
  private final ArrayDeque<Goal> pending = new ArrayDeque<>();

  /** The outcomes, as they were filed, of the goals that may be above skipped work. */
  private final Map<Goal, Outcome> unbounded = new HashMap<>();

  private enum Fate {
    RENEWED,
    DROPPED
  }

  Invalidation(SearchSpace retired, Change change) {
    this.table = retired.goals;
    this.change = change;
    this.sizeLimit = retired.sizeLimit;
    this.startEpoch = retired.epoch.get();
  }

  /** Returns false, and touches nothing, if the change affects no goal in the table. */
  boolean run() {
    dropAffected();
    if (fates.isEmpty()) {
      return false;
    }
    Dependents dependents = fileRecent();
    for (Goal goal = pending.poll(); goal != null; goal = pending.poll()) {
      boolean dropped = fates.get(goal) == Fate.DROPPED;
      // A requester with a bound has counted work that is no longer on record.
      dependents.forEachRequester(
          goal,
          it -> mark(it, dropped || !unbounded.containsKey(it) ? Fate.DROPPED : Fate.RENEWED));
    }
    fates.keySet().forEach(table::remove);
    unbounded.forEach(this::renew);
    return true;
  }

  private void dropAffected() {
    Dependents dependents = table.dependents;
    List<Term> heads = change.heads();
    if (dependents == null
        || heads == null
        || heads.size() > MOST_HEADS_LOOKED_UP
        || !heads.stream().allMatch(Dependents::hasConstructor)) {
      table.all().forEach(this::dropIfAffected);
    } else {
      heads.forEach(head -> dependents.forEachMatch(head, this::dropIfAffected));
      table.recent().forEach(this::dropIfAffected);
    }
  }

  private void dropIfAffected(Goal goal) {
    if (change.concerns(goal.symbol())
        && !goal.exceeds(sizeLimit)
        && change.affects(goal, goal.environment)) {
      mark(goal, Fate.DROPPED);
    }
  }

  /** Files the goals that came since the last time; all, if most of those filed have gone. */
  private Dependents fileRecent() {
    Dependents dependents = table.dependents;
    boolean afresh = dependents == null || dependents.filed() / 2 > table.estimatedSize();
    List<Goal> goals = table.takeRecent(afresh);
    if (dependents == null || afresh) {
      dependents = new Dependents(goals.size());
      table.dependents = dependents;
    }
    List<Goal> unfinished = new ArrayList<>();
    for (Goal goal : goals) {
      Outcome outcome = goal.outcome;
      dependents.file(goal, outcome);
      if (outcome == null) {
        unfinished.add(goal);
      } else {
        note(goal, outcome);
      }
    }
    // One that has finished since may have given its result to a goal that was filed after it.
    VarHandle.acquireFence();
    unfinished.forEach(goal -> mark(goal, goal.outcome == null ? Fate.RENEWED : Fate.DROPPED));
    return dependents;
  }

  private void note(Goal goal, Outcome outcome) {
    if (outcome.bound == Outcome.UNBOUNDED) {
      unbounded.put(goal, outcome);
    }
    if (outcome.component != null && outcome.component.publishedAt > startEpoch) {
      mark(goal, Fate.DROPPED);
    } else if (outcome.skipped.length > 0) {
      mark(goal, Fate.RENEWED);
    }
  }

  private void renew(Goal goal, Outcome was) {
    if (fates.get(goal) == Fate.RENEWED) {
      Goal[] requests = new Goal[was.requests.length];
      Arrays.setAll(requests, i -> table.counterpart(was.requests[i]));
      table.counterpart(goal).outcome =
          new Outcome(was.result, was.bound, was.need, requests, was.skipped, null, null);
    }
  }

  private void mark(Goal goal, Fate fate) {
    Fate before = fates.get(goal);
    if (before != fate && before != Fate.DROPPED && table.holds(goal)) {
      fates.put(goal, fate);
      pending.add(goal);
    }
  }
}
