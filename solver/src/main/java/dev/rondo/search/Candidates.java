package dev.rondo.search;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.NotReady;
import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clauses whose heads unify with a goal: the results of the facts, and the rules to run. */
final class Candidates {
  private static final Comparator<Conjunction> HEAVIEST_FIRST = (a, b) -> b.weight - a.weight;

  private final Goal goal;
  private final SearchSpace space;
  private final @Nullable SearchObserver observer;

  @Nullable Alternatives facts;

  /** A fallback that any other result would displace, so that it is matched only if none comes. */
  private @Nullable Clause lastResort;

  /** The first of those with conjuncts that no fact dominates. They are linked, heaviest first. */
  @Nullable Conjunction rules;

  /** The sum of the rules' weights. */
  int weight;

  Candidates(Goal goal, SearchSpace space, @Nullable SearchObserver observer) {
    this.observer = observer;
    this.goal = goal;
    this.space = space;
  }

  /** Fills the fields. The task is done at once unless the host or the quantum holds it up. */
  Task<Unit> match(Coordinator coordinator) {
    Clause[] clauses;
    try {
      clauses = space.clauses(goal);
    } catch (NotReady pending) {
      return replyTo(pending, coordinator).thenCompose(_ -> match(coordinator));
    }
    return matchFrom(0, clauses, coordinator);
  }

  /** For a frame, which may outlive its rules by long. */
  void forgetRules() {
    rules = null;
  }

  /** The goal's result, if its facts and rules came to these. */
  Result reduce(@Nullable Alternatives results) {
    Alternatives all = results;
    if (lastResort != null && (results == null || results.hasOnlyFallbacks())) {
      Conjunction fallback = Conjunction.of(goal, lastResort, space);
      if (fallback != null) {
        Result result = fallback.result();
        observe(fallback.clause, result);
        all = Alternatives.add(results, fallback, result);
      }
    }
    return Alternatives.reduce(all, goal, space.sizeLimit);
  }

  static Task<Clause[]> clausesOf(Goal goal, SearchSpace space, Coordinator coordinator) {
    try {
      return Task.done(space.clauses(goal));
    } catch (NotReady pending) {
      return replyTo(pending, coordinator).thenCompose(_ -> clausesOf(goal, space, coordinator));
    }
  }

  private static Task<?> replyTo(NotReady pending, Coordinator coordinator) {
    return coordinator.await("the host's reply", pending.stage());
  }

  private Task<Unit> matchFrom(int from, Clause[] clauses, Coordinator coordinator) {
    for (int i = from; i < clauses.length && facts != Alternatives.PROVED; i++) {
      int work = match(clauses[i]);
      if (i + 1 < clauses.length && !coordinator.spend(work)) {
        int next = i + 1;
        return YieldPoint.UNIFICATION.then(() -> matchFrom(next, clauses, coordinator));
      }
    }
    if (rules != null && (facts != null || rules.nextRule != null)) {
      arrangeRules();
    }
    return Task.unit();
  }

  /** Returns the work that it took. */
  private int match(Clause clause) {
    if (clause.settles(goal)) {
      observe(clause, Result.YES);
      prove();
      return 1;
    } else if (clause.isFallback() && lastResort == null && canWait(clause)) {
      lastResort = clause;
      return 1;
    }
    Conjunction candidate = Conjunction.of(goal, clause, space);
    if (candidate == null) {
      return 1;
    } else if (candidate.isFact()) {
      addFact(candidate);
    } else {
      candidate.nextRule = rules;
      rules = candidate;
      weight += candidate.weight;
    }
    return 1 + candidate.table.takeWork();
  }

  /** All results agree on inputs that are known, and without aliases a fact requests nothing. */
  private boolean canWait(Clause fallback) {
    Literal head = fallback.headLiteral();
    return fallback.conditionCount() == 0
        && head != null
        && goal.inputVariables == 0
        && !goal.has(Term.ALIASES)
        && !head.has(Term.ALIASES);
  }

  private void observe(Clause fact, Result result) {
    if (observer != null) {
      observer.concluded(goal, fact, result);
    }
  }

  private void prove() {
    facts = Alternatives.PROVED;
    rules = null;
    weight = 0;
  }

  private void addFact(Conjunction candidate) {
    Result result = candidate.result();
    observe(candidate.clause, result);
    if (result == Result.YES && !candidate.clause.isFallback()) {
      prove();
    } else {
      facts = Alternatives.add(facts, candidate, result);
    }
  }

  /** Drops the dominated rules, and sorts the rest. They were linked in reverse. */
  private void arrangeRules() {
    Dominators dominators = facts == null ? null : dominatorsAmong(facts);
    Conjunction kept = null;
    boolean sorted = true;
    for (Conjunction rule = rules, next; rule != null; rule = next) {
      next = rule.nextRule;
      if (dominators != null && dominators.cover(rule.headBindings())) {
        weight -= rule.weight;
      } else {
        sorted &= kept == null || rule.weight >= kept.weight;
        rule.nextRule = kept;
        kept = rule;
      }
    }
    rules = sorted ? kept : heaviestFirst(kept);
  }

  private static @Nullable Conjunction heaviestFirst(@Nullable Conjunction unsorted) {
    List<Conjunction> all = new ArrayList<>();
    for (Conjunction rule = unsorted; rule != null; rule = rule.nextRule) {
      all.add(rule);
    }
    all.sort(HEAVIEST_FIRST);
    Conjunction first = null;
    for (int i = all.size() - 1; i >= 0; i--) {
      all.get(i).nextRule = first;
      first = all.get(i);
    }
    return first;
  }

  private static @Nullable Dominators dominatorsAmong(Alternatives all) {
    if (all.rest() == null && (all.fallback() || !all.result().isYes())) {
      return null;
    }
    List<Result> results = new ArrayList<>();
    for (Alternatives each = all; each != null; each = each.rest()) {
      if (!each.fallback()) {
        results.add(each.result());
      }
    }
    return new Dominators(results);
  }
}
