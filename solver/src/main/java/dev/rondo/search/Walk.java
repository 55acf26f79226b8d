package dev.rondo.search;

import dev.rondo.infer.Clause;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;

/**
 * Decides whether a goal's closure fits a budget, by visiting few more goals than that.
 *
 * <p>It follows the requests that are known or need no answers first, since they usually expose an
 * explosion cheaply. Only then does it solve unfinished goals and run skipped candidates. A goal
 * with a finite bound is counted as that bound, unless the total is then too close to call.
 */
final class Walk {
  private final Query query;
  private final int budget;
  private final Discoveries seen = new Discoveries();
  private final Whiteboard board;

  /** Positions in {@link #seen}: those that need running, and those not entered. */
  private final Queue<Integer> incomplete = new ArrayDeque<>();

  private final Queue<Integer> bounded = new ArrayDeque<>();
  private long beyondBounded;
  private boolean exact;

  /** The goal being run, which everything that the whiteboard opens is beneath. */
  private int running;

  private boolean fits;

  Walk(Query query, Goal root, int budget) {
    this.query = query;
    this.budget = budget;
    this.board = new Whiteboard(query, (goal, frontier) -> seen.add(goal, running, 0) <= budget);
    seen.add(root, 0, 1);
  }

  /** If it does, the goal has its outcome. Either way, the visited goals keep what was learnt. */
  Task<Boolean> fits() {
    Task<Unit> walked = board.run(this::advance);
    return walked.isDone() ? Task.done(conclude()) : walked.map(_ -> conclude());
  }

  private boolean conclude() {
    if (!fits) {
      seen.raiseFloors();
    }
    if (query.observer != null) {
      query.observer.walked(seen.goal(0), budget, fits);
    }
    return fits;
  }

  private Task<Unit> advance() {
    while (seen.size() <= budget ? !fits : isWorthOvershooting()) {
      Task<Unit> step = step();
      if (!step.isDone()) {
        return step.thenCompose(_ -> advance());
      }
      if (!query.coordinator.spend(1)) {
        return YieldPoint.WALK.then(this::advance);
      }
    }
    return Task.unit();
  }

  /** A little past the budget, the goals beneath are spared walks that would only just overflow. */
  private boolean isWorthOvershooting() {
    return seen.hasUnscanned() && seen.size() - budget <= budget / 8;
  }

  private Task<Unit> step() {
    if (seen.hasUnscanned()) {
      return scan(seen.takeUnscanned());
    }
    if (exact && !bounded.isEmpty()) {
      return scan(bounded.remove());
    }
    if (!incomplete.isEmpty()) {
      return complete(incomplete.remove());
    }
    long most = exact ? seen.size() : seen.size() + beyondBounded;
    int closure = (int) Math.min(most, query.space.goals.size());
    fits = closure <= budget;
    exact = true;
    if (fits) {
      seen.lowerBounds(closure);
    }
    return Task.unit();
  }

  private Task<Unit> scan(int position) {
    Goal goal = seen.goal(position);
    Outcome outcome = goal.outcome;
    if (outcome != null && outcome.bound != Outcome.UNBOUNDED && !exact) {
      bounded.add(position);
      beyondBounded += outcome.bound - 1;
      return Task.unit();
    }
    if (outcome == null || outcome.skipped.length > 0) {
      incomplete.add(position);
    }
    Goal.Requests known = goal.known;
    if (outcome != null || known != null) {
      return follow(
          position, outcome != null ? outcome.requests : Objects.requireNonNull(known).goals);
    }
    Candidates candidates = new Candidates(goal, query.space, null);
    Task<Unit> matched = candidates.match(query.coordinator);
    return matched.isDone()
        ? followFirstWaves(position, candidates)
        : matched.thenCompose(_ -> followFirstWaves(position, candidates));
  }

  private Task<Unit> followFirstWaves(int position, Candidates candidates) {
    List<Goal> requests = new ArrayList<>();
    for (Conjunction rule = candidates.rules; rule != null; rule = rule.nextRule) {
      for (Conjunct each = rule.startWave(); each != null; each = each.nextInWave) {
        requests.add(rule.goalOf(each));
      }
    }
    Goal.Requests known = new Goal.Requests(requests.toArray(Goal.NONE));
    seen.goal(position).known = known;
    return follow(position, known.goals);
  }

  private Task<Unit> follow(int position, Goal[] requests) {
    seen.addAll(requests, position);
    return Task.unit();
  }

  private Task<Unit> complete(int position) {
    running = position;
    Task<Unit> solved = board.solve(seen.goal(position));
    return solved.isDone() ? runSkipped(position) : solved.thenCompose(_ -> runSkipped(position));
  }

  private Task<Unit> runSkipped(int position) {
    Outcome outcome = Objects.requireNonNull(seen.goal(position).outcome);
    if (outcome.skipped.length == 0) {
      return follow(position, outcome.requests);
    }
    Set<Goal> requests = new LinkedHashSet<>();
    Collections.addAll(requests, outcome.requests);
    return replayFrom(0, position, outcome, requests);
  }

  private Task<Unit> replayFrom(int first, int position, Outcome outcome, Set<Goal> requests) {
    Goal goal = seen.goal(position);
    for (int i = first; i < outcome.skipped.length; i++) {
      Task<Unit> replayed = replay(goal, outcome.skipped[i], requests);
      if (!replayed.isDone()) {
        int next = i + 1;
        return replayed.thenCompose(_ -> replayFrom(next, position, outcome, requests));
      }
    }
    Goal[] complete = requests.toArray(Goal.NONE);
    goal.outcome = outcome.withAllRequests(complete);
    return follow(position, complete);
  }

  private Task<Unit> replay(Goal goal, Clause clause, Set<Goal> requests) {
    Conjunction candidate = Objects.requireNonNull(Conjunction.of(goal, clause, query.space));
    return new SequentialProof(
            candidate,
            query.coordinator,
            false,
            (subgoal, _) -> {
              requests.add(subgoal);
              return ideal(subgoal);
            })
        .run();
  }

  private Task<Result> ideal(Goal goal) {
    Task<Unit> solved = board.solve(goal);
    return solved.isDone() ? Task.done(resultOf(goal)) : solved.map(_ -> resultOf(goal));
  }

  private static Result resultOf(Goal solved) {
    return Objects.requireNonNull(solved.outcome).result;
  }
}
