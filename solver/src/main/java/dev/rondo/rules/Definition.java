package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.ClauseIndex;
import dev.rondo.infer.Origin;
import dev.rondo.term.AssocType;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;

/** The rules of one predicate that need no hypothesis. */
final class Definition {
  /** A rule whose clauses depend on the shape of the goal. */
  interface ShapeRule {
    Clause[] clauses(Term[] args);
  }

  /** When the first argument is too unknown for clauses to be tried. */
  enum Floundering {
    NEVER,
    ON_GENERAL_VARIABLE,
    ON_ANY_VARIABLE
  }

  private final ClauseIndex<Clause> index;
  private final ShapeRule[] shapeRules;
  private final Floundering floundering;
  private final boolean coinductive;
  private final boolean aboutSelf;

  private Definition(Builder builder) {
    index = builder.clauses.indexed();
    shapeRules = builder.shapeRules.toArray(ShapeRule[]::new);
    floundering = builder.floundering;
    coinductive = builder.coinductive;
    aboutSelf =
        switch (builder.predicate.kind()) {
          case IMPLEMENTED, FROM_ENV, NORMALIZE -> true;
          default -> builder.predicate.owner() instanceof AssocType;
        };
  }

  boolean flounders(Term[] args) {
    return floundering != Floundering.NEVER
        && args[0].kind() == Kind.VARIABLE
        && (floundering == Floundering.ON_ANY_VARIABLE || args[0].sort() == Sort.TYPE);
  }

  Clause[] clauses(Term[] args) {
    Clause[] found = index.candidates(args);
    for (ShapeRule rule : shapeRules) {
      found = Clauses.concat(rule.clauses(args), found);
    }
    return found;
  }

  /** The candidates that have heads: all but those of shape rules. */
  Clause[] written(Term[] args) {
    return index.candidates(args);
  }

  boolean isCoinductive() {
    return coinductive;
  }

  /** Whether a bound can state its atoms, whose first argument is then the bound's self type. */
  boolean isAboutSelf() {
    return aboutSelf;
  }

  /** Collects what the families of rules have to say about a predicate. */
  static final class Builder {
    private final Symbol predicate;
    private final Clauses clauses = new Clauses();
    private final ArrayList<ShapeRule> shapeRules = new ArrayList<>();
    private Floundering floundering = Floundering.NEVER;
    private boolean coinductive;

    Builder(Symbol predicate) {
      this.predicate = predicate;
    }

    Symbol predicate() {
      return predicate;
    }

    void add(Clause clause) {
      clauses.add(clause);
    }

    void add(Origin origin, Term head, List<Term> conditions) {
      add(Clauses.of(origin, head, conditions));
    }

    void addShapeRule(ShapeRule rule) {
      shapeRules.add(rule);
    }

    void flounder(Floundering when) {
      floundering = when;
    }

    void makeCoinductive() {
      coinductive = true;
    }

    Definition build() {
      return new Definition(this);
    }
  }
}
