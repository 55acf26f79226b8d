package dev.rondo.search;

import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The work limit, as it is defined. A goal whose closure fits its budget has its ideal result. Any
 * other takes one step and divides the rest among its conjuncts, so that an exploding branch cannot
 * spend its neighbour's share. No counter is shared, so no order of work can show in the result.
 */
final class Budget {
  private static final Task<Result> SPENT = Task.done(Result.maybe(Result.WORK));

  /** Below this, evaluating again is cheaper than remembering. */
  private static final int LEAST_REMEMBERED = 8;

  private final Query query;
  private final Map<Share, Result> evaluated = new HashMap<>();

  private record Share(Goal goal, int budget) {}

  Budget(Query query) {
    this.query = query;
  }

  Task<Result> evaluate(Goal goal, int budget) {
    if (budget == 0) {
      return SPENT;
    }
    Outcome known = goal.outcome;
    if (known != null && known.need <= budget) {
      return Task.done(known.result);
    }
    if (budget < LEAST_REMEMBERED) {
      return Task.defer(() -> decide(goal, budget));
    }
    Share share = new Share(goal, budget);
    Result remembered = evaluated.get(share);
    if (remembered != null) {
      return Task.done(remembered);
    }
    return Task.defer(() -> decide(goal, budget)).map(result -> remember(share, result));
  }

  private Result remember(Share share, Result result) {
    evaluated.put(share, result);
    return result;
  }

  private Task<Result> decide(Goal goal, int budget) {
    if (goal.floor > budget) {
      return new Division(goal, budget).run();
    }
    return new Walk(query, goal, budget)
        .fits()
        .thenCompose(fits ->
            fits
                ? Task.done(Objects.requireNonNull(goal.outcome).result)
                : new Division(goal, budget).run());
  }

  /** One step. Every share ends, so the candidates can run one after another. */
  private final class Division {
    private final int budget;
    private final Candidates candidates;
    private @Nullable Alternatives results;

    Division(Goal goal, int budget) {
      this.budget = budget;
      this.candidates = new Candidates(goal, query.space, null);
    }

    Task<Result> run() {
      return candidates
          .match(query.coordinator)
          .thenCompose(_ -> {
            results = candidates.facts;
            return runFrom(candidates.rules);
          });
    }

    private Task<Result> runFrom(@Nullable Conjunction rule) {
      if (rule == null) {
        return Task.done(candidates.reduce(results));
      }
      Task<Unit> proof = new SequentialProof(rule, query.coordinator, true, this::ask).run();
      return proof.thenCompose(_ -> {
        Result result = rule.result();
        results = Alternatives.add(results, rule, result);
        boolean settled = result == Result.YES && !rule.clause.isFallback();
        return runFrom(settled ? null : rule.nextRule);
      });
    }

    private Task<Result> ask(Goal subgoal, Conjunct conjunct) {
      return evaluate(subgoal, Shares.of(budget, conjunct, candidates.weight));
    }
  }
}
