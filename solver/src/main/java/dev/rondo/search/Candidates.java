package dev.rondo.search;

import dev.rondo.infer.Clause;
import dev.rondo.infer.NotReady;
import dev.rondo.infer.Unifier;
import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The clauses whose heads unify with a goal: the results of the facts, and the rules to run. */
final class Candidates {
  private static final Conjunction[] NO_RULES = {};
  private static final Comparator<Conjunction> HEAVIEST_FIRST = (a, b) -> b.weight - a.weight;

  private final Goal goal;
  private final Term[] args;
  private final SearchSpace space;
  private final @Nullable SearchObserver observer;

  @Nullable Alternatives facts;

  /** A fallback that any other result would displace, so that it is matched only if none comes. */
  private @Nullable Clause lastResort;

  /** The first {@link #ruleCount} are those with conjuncts that no fact dominates. */
  Conjunction[] rules = NO_RULES;

  int ruleCount;

  /** The sum of the rules' weights. */
  int weight;

  Candidates(Goal goal, SearchSpace space, @Nullable SearchObserver observer) {
    this.observer = observer;
    this.goal = goal;
    this.args = goal.args();
    this.space = space;
  }

  /** Fills the fields. The task is done at once unless the host or the quantum holds it up. */
  Task<Unit> match(Coordinator coordinator) {
    Clause[] clauses;
    try {
      clauses = space.clauses(goal, args);
    } catch (NotReady pending) {
      return replyTo(pending, coordinator).thenCompose(unused -> match(coordinator));
    }
    return matchFrom(0, clauses, coordinator);
  }

  /** For a frame, which may outlive its rules by long. */
  void forgetRules() {
    rules = NO_RULES;
  }

  /** The goal's result, if its facts and rules came to these. */
  Result reduce(@Nullable Alternatives results) {
    Alternatives all = results;
    if (lastResort != null && (results == null || results.hasOnlyFallbacks())) {
      Conjunction fallback = Conjunction.of(goal, args, lastResort, space);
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
      return replyTo(pending, coordinator)
          .thenCompose(unused -> clausesOf(goal, space, coordinator));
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
    if (facts != null && ruleCount > 0) {
      dropDominatedRules(facts);
    }
    if (ruleCount > 1) {
      Arrays.sort(rules, 0, ruleCount, HEAVIEST_FIRST);
    }
    for (int i = 0; i < ruleCount; i++) {
      weight += rules[i].weight;
    }
    return Task.unit();
  }

  /** Returns the work that it took. Most heads are ruled in or out without any unification. */
  private int match(Clause clause) {
    Term[] head = clause.headArgs();
    boolean identical = clause.conditionCount() == 0 && !clause.isFallback();
    for (int i = 0; head != null && i < args.length; i++) {
      if (head[i] != args[i]) {
        if (Unifier.differ(head[i], args[i])) {
          return 1;
        }
        identical = false;
      }
    }
    if (identical) {
      observe(clause, Result.YES);
      prove();
      return 1;
    }
    if (clause.isFallback() && lastResort == null && canWait(clause)) {
      lastResort = clause;
      return 1;
    }
    Conjunction candidate = Conjunction.of(goal, args, clause, space);
    if (candidate == null) {
      return 1;
    }
    add(candidate);
    return 1 + candidate.table.takeWork();
  }

  /** All results agree on inputs that are known, and without aliases a fact requests nothing. */
  private boolean canWait(Clause fallback) {
    Term[] head = fallback.headArgs();
    boolean plain = head != null && goal.inputVariables == 0 && fallback.conditionCount() == 0;
    for (int i = 0; plain && i < args.length; i++) {
      plain = !args[i].has(Term.ALIASES) && !Objects.requireNonNull(head)[i].has(Term.ALIASES);
    }
    return plain;
  }

  private void observe(Clause fact, Result result) {
    if (observer != null) {
      observer.concluded(goal, fact, result);
    }
  }

  private void prove() {
    facts = Alternatives.PROVED;
    ruleCount = 0;
  }

  private void add(Conjunction candidate) {
    if (!candidate.isFact()) {
      if (rules.length == 0) {
        rules = new Conjunction[2];
      } else if (ruleCount == rules.length) {
        rules = Arrays.copyOf(rules, ruleCount * 2);
      }
      rules[ruleCount++] = candidate;
      return;
    }
    Result result = candidate.result();
    observe(candidate.clause, result);
    if (result == Result.YES && !candidate.clause.isFallback()) {
      prove();
    } else {
      facts = Alternatives.add(facts, candidate, result);
    }
  }

  private void dropDominatedRules(Alternatives all) {
    if (all.rest() == null && (all.fallback() || !all.result().isYes())) {
      return;
    }
    List<Result> results = new ArrayList<>();
    for (Alternatives each = all; each != null; each = each.rest()) {
      if (!each.fallback()) {
        results.add(each.result());
      }
    }
    Dominators dominators = new Dominators(results);
    int kept = 0;
    for (int i = 0; i < ruleCount; i++) {
      if (!dominators.cover(rules[i].headBindings())) {
        rules[kept++] = rules[i];
      }
    }
    ruleCount = kept;
  }
}
