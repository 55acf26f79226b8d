package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.ClauseIndex;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.ImplDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The rules of one predicate that need no hypothesis. */
final class Definition {
  /** A rule whose clauses depend on the shape of the goal. */
  interface ShapeRule {
    Clause[] clauses(Literal goal);
  }

  /** When the first argument is too unknown for clauses to be tried. */
  enum Floundering {
    NEVER,
    ON_GENERAL_VARIABLE,
    ON_ANY_VARIABLE
  }

  private static final ShapeRule[] NO_SHAPE_RULES = {};

  final Symbol predicate;
  private final ClauseIndex<Clause> index;
  private final ShapeRule[] shapeRules;
  private final Floundering floundering;
  private final boolean coinductive;
  private final boolean aboutSelf;

  /** Null until an impl is edited. */
  private final @Nullable Amendment amendment;

  /** Edits since the index was built, and the clauses of the impls that they added. */
  private record Amendment(Patch<ImplDecl> patch, ClauseIndex<Clause> added) {
    Clause[] applyTo(Clause[] indexed, Literal goal) {
      Clause[] left = indexed;
      for (Clause clause : indexed) {
        if (hides(clause)) {
          left = Arrays.stream(indexed).filter(it -> !hides(it)).toArray(Clause[]::new);
          break;
        }
      }
      return Clauses.concat(left, added.candidates(goal));
    }

    private boolean hides(Clause clause) {
      return clause.origin().source() instanceof ImplDecl impl && patch.hidden().contains(impl);
    }
  }

  private Definition(Definition base, Amendment amendment) {
    this.predicate = base.predicate;
    this.index = base.index;
    this.shapeRules = base.shapeRules;
    this.floundering = base.floundering;
    this.coinductive = base.coinductive;
    this.aboutSelf = base.aboutSelf;
    this.amendment = amendment;
  }

  private Definition(Builder builder) {
    predicate = builder.predicate;
    amendment = null;
    index = builder.clauses.indexed();
    shapeRules = builder.shapeRules.toArray(NO_SHAPE_RULES);
    floundering = builder.floundering;
    coinductive = builder.coinductive;
    aboutSelf =
        switch (builder.predicate.kind()) {
          case IMPLEMENTED, FROM_ENV, NORMALIZE -> true;
          default -> builder.predicate.owner() instanceof AssocType;
        };
  }

  boolean flounders(Literal goal) {
    return floundering != Floundering.NEVER
        && goal.first().kind() == Kind.VARIABLE
        && (floundering == Floundering.ON_ANY_VARIABLE || goal.first().sort() == Sort.TYPE);
  }

  Clause[] clauses(Literal goal) {
    Clause[] found = written(goal);
    for (ShapeRule rule : shapeRules) {
      found = Clauses.concat(rule.clauses(goal), found);
    }
    return found;
  }

  /** The candidates that have heads: all but those of shape rules. */
  Clause[] written(Literal goal) {
    Clause[] indexed = index.candidates(goal);
    return amendment == null ? indexed : amendment.applyTo(indexed, goal);
  }

  /**
   * This definition after some impls have changed, or null if it should be built again.
   *
   * @param clausesOf adds the clauses that impls give the predicate
   */
  @Nullable Definition patched(
      Patch<ImplDecl> patch, BiConsumer<List<ImplDecl>, Builder> clausesOf) {
    Patch<ImplDecl> all = amendment == null ? patch : amendment.patch.then(patch);
    if (all.isLarge() || isStructural()) {
      return null;
    }
    Builder added = new Builder(predicate);
    clausesOf.accept(all.added(), added);
    return new Definition(this, new Amendment(all, added.clauses.indexed()));
  }

  /** Whether it is an auto trait's, which remembers the types that have impls. */
  private boolean isStructural() {
    return Arrays.stream(shapeRules).anyMatch(AutoTraits.class::isInstance);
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
