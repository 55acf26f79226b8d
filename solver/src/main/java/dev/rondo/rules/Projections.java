package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.TraitDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import java.util.Arrays;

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
          List<Term> conditions =
              impl.where().appendAll(Substitution.instantiate(assoc.where(), args));
          Term[] equation = Arrays.copyOf(args, args.length + 1);
          equation[args.length] = value.type();
          definition.add(
              Clause.of(
                  new Origin("associated type value", impl),
                  Literal.of(value.name().normalize(), equation),
                  Literal.ofAll(Terms.array(conditions))));
        }
      }
    }
  }

  static Term headOf(ImplDecl impl, ImplDecl.Value value) {
    return Goals.normalize(value.name().of(argsOf(impl, value)), value.type());
  }

  private static Term[] argsOf(ImplDecl impl, ImplDecl.Value value) {
    return value.params().isEmpty()
        ? impl.header().argArray()
        : Terms.array(impl.header().args().appendAll(value.params()));
  }

  /** The fallback {@code AliasEq(P = P!)}. {@link Rules} adds the ways to normalize. */
  private static void aliasEq(
      TraitDecl trait, TraitDecl.Assoc assoc, Definition.Builder definition) {
    Term projection = assoc.name().of(Terms.array(assoc.params()));
    Term rigid = Goals.aliasEq(projection, Types.rigid(projection));
    definition.add(Clause.of(new Origin("rigid projection", trait), rigid).asFallback());
  }
}
