package dev.rondo.trace;

import dev.rondo.Answer;
import dev.rondo.Cause;
import dev.rondo.Tap;
import dev.rondo.Verdict;
import dev.rondo.search.CacheImage;
import dev.rondo.search.Result;
import dev.rondo.term.Term;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;

/**
 * The result of a {@link Subgoal}.
 *
 * @param verdict whether it holds
 * @param causes why it is {@code maybe}
 * @param bindings the values of its variables {@code _0}, {@code _1} and so on; none if all are
 *     open
 * @param residual the outlives constraints of a {@code yes}
 */
public record Value(Verdict verdict, List<Cause> causes, List<Term> bindings, List<Term> residual) {
  private static final Value YES = new Value(Verdict.YES, List.empty(), List.empty(), List.empty());
  private static final Value NO = new Value(Verdict.NO, List.empty(), List.empty(), List.empty());

  static Value of(Result result) {
    if (result == Result.YES || result == Result.NO) {
      return result == Result.YES ? YES : NO;
    }
    Verdict verdict = result.isYes() ? Verdict.YES : Verdict.MAYBE;
    return new Value(
        verdict, Tap.causesOf(result), List.of(result.bindings()), List.of(result.residual()));
  }

  /** Whether its verdict and bindings are all that it says. */
  boolean isProvedOrRefuted() {
    return causes.isEmpty() && residual.isEmpty();
  }

  Result toResult() {
    if (verdict == Verdict.NO) {
      return Result.NO;
    }
    return CacheImage.result(
        causes.foldLeft(0, (bits, cause) -> bits | 1 << cause.ordinal()),
        bindings.toJavaArray(Term[]::new),
        residual.toJavaArray(Term[]::new));
  }

  /** Whether it is {@code maybe} because a limit was reached. */
  public boolean isOverflow() {
    return answer(LinkedHashMap.empty()).isOverflow();
  }

  /** For example {@code yes: _0 = u32}, or {@code maybe(size)}. */
  @Override
  public String toString() {
    Map<String, Term> named = LinkedHashMap.empty();
    for (Term binding : bindings) {
      named = named.put("_" + named.size(), binding);
    }
    return answer(named).toString();
  }

  private Answer answer(Map<String, Term> named) {
    return new Answer(verdict, named, residual, causes);
  }
}
