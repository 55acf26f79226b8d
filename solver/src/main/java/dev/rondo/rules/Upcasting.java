package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Origin;
import dev.rondo.program.TraitDecl;
import dev.rondo.term.Binders;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Substitution;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * Unsizing from one {@code dyn} type to another. Each way to do it builds the type that the source
 * becomes, with the target's auto traits and lifetime, and equates that with the target.
 */
record Upcasting(Declarations declarations, Origin origin, int sizeLimit) {
  Clause[] clauses(Term source, Term target) {
    List<Term> sourceBounds = source.args().tail();
    Facts supertraits =
        Elaboration.ofSupertraits(
            declarations, sizeLimit, Terms.boundsOf(source, Types.DYN_SELF), origin);
    List<Term> autoTraits = target.args().tail().filter(this::isAutoTrait);
    if (!autoTraits.forAll(bound -> !supertraits.proving(bound.underBinder().symbol()).isEmpty())) {
      return Clause.NONE;
    }
    List<Term> kept = sourceBounds.filter(bound -> !isAutoTrait(bound));
    Term wanted = target.args().tail().find(this::isPrincipal).getOrNull();
    Clauses found = new Clauses();
    for (List<Term> bounds : withPrincipal(kept, wanted, supertraits)) {
      Term upcast =
          target.withArgs(Terms.array(bounds.appendAll(autoTraits).prepend(target.arg(0))));
      found.add(
          Clause.forGoal(
              origin, Goals.equal(upcast, target), Goals.outlives(source.arg(0), target.arg(0))));
    }
    if (wanted != null && supertraits.isIncomplete(wanted.underBinder().symbol())) {
      found.add(Clauses.OVERSIZED);
    }
    return found.toArray();
  }

  /** The bounds with their principal dropped, or replaced by each supertrait that could do. */
  private List<List<Term>> withPrincipal(List<Term> bounds, @Nullable Term wanted, Facts implied) {
    if (wanted == null) {
      return List.<List<Term>>of(bounds.filter(bound -> !isPrincipal(bound)));
    }
    int principal = bounds.indexWhere(this::isPrincipal);
    if (principal < 0) {
      return List.empty();
    }
    Symbol predicate = wanted.underBinder().symbol();
    return implied
        .proving(predicate)
        .map(fact -> predicate.apply(fact.head().argArray()))
        .map(bound -> bounds.update(principal, Binders.bind(Substitution.freeParams(bound), bound)))
        .distinct();
  }

  private boolean isPrincipal(Term bound) {
    return bound.underBinder().kind() == Kind.IMPLEMENTED && !isAutoTrait(bound);
  }

  private boolean isAutoTrait(Term bound) {
    return declarations.trait(bound.underBinder().trait()).is(TraitDecl.Flag.AUTO);
  }
}
