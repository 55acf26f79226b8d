package dev.rondo.check;

import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import io.vavr.collection.List;

/** Brings the parameters of two declarations into one goal without confusing them. */
final class Quantifiers {
  private Quantifiers() {}

  /** A parameter for a variable that has no name in the source. */
  static Term fresh(int number, Sort sort) {
    return Variables.param(number, sort, (sort == Sort.LIFETIME ? "'_" : "_") + number);
  }

  /** {@code forall} over those of {@code params} that the goal mentions. */
  static Term over(List<Term> params, Term goal) {
    return params.isEmpty()
        ? goal
        : Goals.forall(params.retainAll(Substitution.freeParams(goal)), goal);
  }

  /** The parameters, each with {@code offset} added to its number. */
  static Term[] moved(List<Term> params, int offset) {
    return params
        .map(param -> Variables.renumbered(param, param.number() + offset))
        .toJavaArray(Term[]::new);
  }

  /** A where-clause with {@code self} as its self type. */
  static Term about(Term self, Term bound) {
    if (bound.kind() != Kind.FORALL) {
      Term[] args = bound.argArray();
      args[0] = self;
      return bound.withArgs(args);
    }
    List<Term> own = bound.args().init();
    Term[] apart = moved(own, Math.max(bound.paramLimit(), self.paramLimit()));
    Term[] values = new Term[bound.paramLimit()];
    own.forEachWithIndex((param, position) -> values[param.number()] = apart[position]);
    return Goals.forall(List.of(apart), about(self, Substitution.apply(bound.lastArg(), values)));
  }
}
