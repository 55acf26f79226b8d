package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Origin;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.TraitDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;

/** The rules that come from a trait's declaration and its impls. */
final class TraitRules {
  private TraitRules() {}

  static void define(
      Declarations declarations, Trait name, int sizeLimit, Definition.Builder definition) {
    Kind kind = definition.predicate().kind();
    if (kind == Kind.FROM_ENV) {
      return;
    }
    TraitDecl trait = declarations.trait(name);
    switch (kind) {
      case IMPLEMENTED -> implemented(declarations, trait, sizeLimit, definition);
      case WELL_FORMED -> wellFormed(trait, definition);
      case LOCAL_IMPL_ALLOWED -> Coherence.defineLocalImplAllowed(trait, definition);
      case OBJECT_SAFE -> objectSafe(trait, definition);
      default -> throw new IllegalArgumentException(kind + " is not a predicate of a trait");
    }
  }

  /** If the host may know more impls, any goal that they could prove is at least maybe. */
  static void allowForUnknownImpls(TraitDecl trait, Impls impls, Definition.Builder definition) {
    if (!impls.complete()) {
      Clause[] unknown = Clauses.when(new Origin("impls not yet known", trait), Goals.AMBIGUOUS);
      definition.addShapeRule(goal -> unknown);
    }
  }

  /** {@code T: Tr<A> :- Ws} for each {@code impl Tr<A> for T where Ws}. */
  static void addImpls(List<ImplDecl> impls, Definition.Builder definition) {
    for (ImplDecl impl : impls) {
      if (!impl.negative()) {
        definition.add(new Origin("impl", impl), impl.header(), impl.where());
      }
    }
  }

  private static void implemented(
      Declarations declarations, TraitDecl trait, int sizeLimit, Definition.Builder definition) {
    Impls impls = declarations.impls(trait.name());
    addImpls(impls.known(), definition);
    allowForUnknownImpls(trait, impls, definition);
    boolean auto = trait.is(TraitDecl.Flag.AUTO);
    if (auto) {
      definition.addShapeRule(new AutoTraits(declarations, trait, impls));
    }
    if (auto || trait.is(TraitDecl.Flag.COINDUCTIVE)) {
      definition.makeCoinductive();
    }
    if (auto || trait.is(TraitDecl.Flag.NON_ENUMERABLE) || trait.lang() != null) {
      definition.flounder(Definition.Floundering.ON_GENERAL_VARIABLE);
    }
    Definition.ShapeRule builtIn = LangTraits.implemented(declarations, trait, sizeLimit);
    if (builtIn != null) {
      definition.addShapeRule(builtIn);
    }
  }

  /** {@code WellFormed(Self: Tr<A>) :- Self: Tr<A>, wf(each W)}. */
  private static void wellFormed(TraitDecl trait, Definition.Builder definition) {
    Term[] params = Terms.array(trait.params());
    definition.add(
        new Origin("well-formed trait reference", trait),
        trait.name().wellFormed().apply(params),
        trait.where().map(Goals::wellFormed).prepend(trait.name().of(params)));
    definition.makeCoinductive();
  }

  private static void objectSafe(TraitDecl trait, Definition.Builder definition) {
    if (trait.is(TraitDecl.Flag.OBJECT_SAFE)) {
      definition.add(new Origin("object safe", trait), trait.name().objectSafe(), List.empty());
    }
  }
}
