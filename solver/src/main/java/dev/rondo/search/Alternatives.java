package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The results of a goal's finished candidates, as an immutable list whose order means nothing. Null
 * is the empty list, and {@code no} is never in it.
 */
record Alternatives(Result result, boolean fallback, @Nullable Alternatives rest) {
  /** An unconditional {@code yes}, beside which no other result matters. */
  static final Alternatives PROVED = new Alternatives(Result.YES, false, null);

  static @Nullable Alternatives add(@Nullable Alternatives all, Conjunction from, Result result) {
    if (all == PROVED || (result == Result.YES && !from.clause.isFallback())) {
      return PROVED;
    }
    return result == Result.NO ? all : new Alternatives(result, from.clause.isFallback(), all);
  }

  /** The result of a goal whose candidates came to these. */
  static Result reduce(@Nullable Alternatives all, Goal goal, int sizeLimit) {
    Result reduced = all == null ? Result.NO : all.rest == null ? all.result : all.reduce(goal);
    if (goal.isNegation() && reduced.causes() == 0) {
      return reduced == Result.NO ? Result.YES : Result.NO;
    }
    return isOversized(reduced, sizeLimit) ? Result.maybe(Result.SIZE) : reduced;
  }

  /** The <i>or</i> of two results for one goal. */
  static Result either(Result left, Result right, Goal goal, int sizeLimit) {
    if (left == Result.NO || right == Result.NO || left == right) {
      return left == Result.NO ? right : left;
    }
    return reduce(
        new Alternatives(left, false, new Alternatives(right, false, null)), goal, sizeLimit);
  }

  boolean hasOnlyFallbacks() {
    Alternatives each = this;
    while (each != null && each.fallback) {
      each = each.rest;
    }
    return each == null;
  }

  private Result reduce(Goal goal) {
    Result winner = besideFallback(goal);
    if (winner != null) {
      return winner;
    }
    Set<Result> ordinary = new LinkedHashSet<>();
    Set<Result> fallbacks = new LinkedHashSet<>();
    for (Alternatives each = this; each != null; each = each.rest) {
      (each.fallback ? fallbacks : ordinary).add(each.result);
    }
    // A dominated candidate may have been cancelled, so its result must have no say in anything.
    Dominators dominators = new Dominators(ordinary);
    ordinary.removeIf(dominators::coverAnother);
    fallbacks.removeIf(it -> dominators.cover(it.bindings()));
    fallbacks.removeIf(it -> ordinary.stream().anyMatch(other -> sameInputs(goal, it, other)));
    ordinary.addAll(fallbacks);
    return ordinary.size() == 1 ? ordinary.iterator().next() : generalize(ordinary, goal);
  }

  /** An alias equation usually has one answer beside its fallback, for the same inputs. */
  private @Nullable Result besideFallback(Goal goal) {
    if (rest == null || rest.rest != null || fallback == rest.fallback) {
      return null;
    }
    return sameInputs(goal, result, rest.result) ? (fallback ? rest.result : result) : null;
  }

  private static boolean sameInputs(Goal goal, Result left, Result right) {
    return Bindings.agreeOn(goal.inputVariables, goal.variables, left.bindings(), right.bindings());
  }

  private static Result generalize(Set<Result> results, Goal goal) {
    List<Term[]> bindings = new ArrayList<>();
    int causes = 0;
    int definite = 0;
    for (Result result : results) {
      bindings.add(result.bindings());
      causes |= result.causes();
      definite += result.isOverflow() ? 0 : 1;
    }
    Term[] hints = Bindings.generalization(bindings, goal.variables);
    return Result.maybe(hints, definite > 1 ? causes | Result.AMBIGUOUS : causes);
  }

  private static boolean isOversized(Result result, int sizeLimit) {
    if (result.residual().length == 0) {
      return result.bindings().length > 0 && Bindings.exceeds(result.bindings(), sizeLimit);
    }
    List<Term> terms = new ArrayList<>(List.of(result.bindings()));
    for (Term constraint : result.residual()) {
      Collections.addAll(terms, constraint.argArray());
    }
    return Bindings.exceeds(terms.toArray(Bindings.NONE), sizeLimit);
  }
}
