package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Origin;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.TraitDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.List;

/** What a projection equals: the value that an impl gives it, or else its rigid form. */
final class Projections {
  private Projections() {}

  static void define(Declarations declarations, AssocType name, Definition.Builder definition) {
    TraitDecl trait = declarations.trait(name.trait());
    if (definition.predicate().kind() == Kind.NORMALIZE) {
      normalize(declarations, trait, trait.assoc(name), definition);
    } else {
      aliasEq(trait, trait.assoc(name), definition);
    }
  }

  /** {@code Normalize(P -> V) :- the impl's where-clauses, Xs}. */
  private static void normalize(
      Declarations declarations,
      TraitDecl trait,
      TraitDecl.Assoc assoc,
      Definition.Builder definition) {
    Impls impls = declarations.impls(trait.name());
    for (ImplDecl impl : impls.known()) {
      for (ImplDecl.Value value : impl.values()) {
        if (value.name() == assoc.name() && !impl.negative()) {
          Term[] args = Terms.array(impl.header().args().appendAll(value.params()));
          definition.add(
              new Origin("associated type value", impl),
              Goals.normalize(assoc.name().of(args), value.type()),
              impl.where().appendAll(Substitution.instantiate(assoc.where(), args)));
        }
      }
    }
    TraitRules.allowForUnknownImpls(trait, impls, definition);
    Definition.ShapeRule builtIn = LangTraits.normalize(declarations, trait, assoc);
    if (builtIn != null) {
      definition.addShapeRule(builtIn);
    }
    if (builtIn != null || trait.is(TraitDecl.Flag.NON_ENUMERABLE)) {
      definition.flounder(Definition.Floundering.ON_GENERAL_VARIABLE);
    }
  }

  /** {@code AliasEq(P = U) :- Normalize(P -> U)}, and the fallback {@code AliasEq(P = P!)}. */
  private static void aliasEq(
      TraitDecl trait, TraitDecl.Assoc assoc, Definition.Builder definition) {
    Term projection = assoc.name().of(Terms.array(assoc.params()));
    Term value = Variables.param(projection.arity(), Sort.TYPE, "Value");
    definition.add(
        new Origin("normalized projection", trait),
        Goals.aliasEq(projection, value),
        List.of(Goals.normalize(projection, value)));
    Term rigid = Goals.aliasEq(projection, Types.rigid(projection));
    definition.add(Clause.of(new Origin("rigid projection", trait), rigid).asFallback());
  }
}
