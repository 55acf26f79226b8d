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
    addValues(assoc, impls.known(), definition);
    TraitRules.allowForUnknownImpls(trait, impls, definition);
    Definition.ShapeRule builtIn = LangTraits.normalize(declarations, trait, assoc);
    if (builtIn != null) {
      definition.addShapeRule(builtIn);
    }
    if (builtIn != null || trait.is(TraitDecl.Flag.NON_ENUMERABLE)) {
      definition.flounder(Definition.Floundering.ON_GENERAL_VARIABLE);
    }
  }

  /** Adds the clauses by which these impls give an associated type its value. */
  static void addValues(
      TraitDecl.Assoc assoc, List<ImplDecl> impls, Definition.Builder definition) {
    for (ImplDecl impl : impls) {
      for (ImplDecl.Value value : impl.values()) {
        if (value.name() == assoc.name() && !impl.negative()) {
          Term[] args = argsOf(impl, value);
          definition.add(
              new Origin("associated type value", impl),
              headOf(impl, value),
              impl.where().appendAll(Substitution.instantiate(assoc.where(), args)));
        }
      }
    }
  }

  static Term headOf(ImplDecl impl, ImplDecl.Value value) {
    return Goals.normalize(value.name().of(argsOf(impl, value)), value.type());
  }

  private static Term[] argsOf(ImplDecl impl, ImplDecl.Value value) {
    return Terms.array(impl.header().args().appendAll(value.params()));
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
