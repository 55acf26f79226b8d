package dev.rondo.fairness.ground;

import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The model's own handling of terms, which shares nothing with the solver's unifier. */
final class Ground {
  private Ground() {}

  /** Lifetimes never decide a goal, so the model has only one. */
  static Term erased(Term term) {
    return mapLeaves(term, leaf -> leaf.sort() == Sort.LIFETIME ? Types.STATIC : leaf);
  }

  static Term substituted(Term term, Map<Term, Term> values) {
    return mapLeaves(term, leaf -> values.getOrDefault(leaf, leaf));
  }

  /** The term with its leaves replaced, but for the parameter lists of quantifiers. */
  static Term mapLeaves(Term term, UnaryOperator<Term> change) {
    if (term.arity() == 0) {
      return change.apply(term);
    }
    Term[] args = term.argArray();
    boolean quantifier = term.kind() == Kind.FORALL || term.kind() == Kind.EXISTS;
    for (int i = quantifier ? args.length - 1 : 0; i < args.length; i++) {
      args[i] = mapLeaves(args[i], change);
    }
    return term.withArgs(args);
  }

  /** Extends {@code values} so that the pattern's parameters and variables make it {@code term}. */
  static boolean match(Term pattern, Term term, Map<Term, Term> values) {
    if (pattern.kind() == Kind.PARAM || pattern.kind() == Kind.VARIABLE) {
      return values.computeIfAbsent(pattern, unbound -> term) == term;
    }
    if (pattern.arity() == 0 || pattern.symbol() != term.symbol()) {
      return pattern == term;
    }
    return pattern.args().zip(term.args()).forAll(pair -> match(pair._1(), pair._2(), values));
  }

  /** Every way to take one term from each list. */
  static List<List<Term>> tuples(List<List<Term>> choices) {
    return choices.foldRight(
        List.of(List.empty()),
        (firsts, rests) -> firsts.flatMap(first -> rests.map(rest -> rest.prepend(first))));
  }

  static List<Term> subterms(Term term) {
    return term.args().flatMap(Ground::subterms).prepend(term);
  }
}
