package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.Lang;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Substitution;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;

/** Which crate a type belongs to, and so which impls this crate and others may write. */
final class Coherence {
  private static final Origin BUILT_IN = new Origin("built-in types are upstream", null);

  private Coherence() {}

  /** {@code IsLocal}, {@code IsUpstream}, {@code IsFullyVisible} and {@code DownstreamType}. */
  static void defineLocality(Declarations declarations, Definition.Builder definition) {
    Symbol predicate = definition.predicate();
    switch (predicate.kind()) {
      case IS_LOCAL, IS_UPSTREAM, IS_FULLY_VISIBLE, DOWNSTREAM_TYPE -> {
        definition.addShapeRule(goal -> locality(declarations, predicate, goal.first()));
        definition.flounder(Definition.Floundering.ON_ANY_VARIABLE);
      }
      default -> {}
    }
  }

  /** The trait is local, or some type is and all before it are fully visible. */
  static void defineLocalImplAllowed(TraitDecl trait, Definition.Builder definition) {
    Term head = trait.name().localImplAllowed().apply(Terms.array(trait.params()));
    if (!trait.is(TraitDecl.Flag.UPSTREAM)) {
      definition.add(new Origin("local trait", trait), head, List.empty());
      return;
    }
    for (List<Term> conditions : firstThatIs(Goals.IS_LOCAL, types(trait.params()))) {
      definition.add(new Origin("local type in the header", trait), head, conditions);
    }
  }

  /** Under {@code Compatible}, a goal is at least maybe if another crate could make it hold. */
  static void addFutureImpls(Declarations declarations, Literal goal, Clauses found) {
    Symbol predicate = goal.symbol();
    if (predicate.kind() != Kind.IMPLEMENTED && predicate.kind() != Kind.NORMALIZE) {
      return;
    }
    boolean implemented = predicate.kind() == Kind.IMPLEMENTED;
    TraitDecl trait = declarations.trait(goal.term().trait());
    Term[] traitArgs = Terms.traitArgs(trait.name(), goal.args());
    List<Term> types = types(List.of(traitArgs));
    List<Term> common =
        (implemented
                ? Substitution.instantiate(trait.where(), traitArgs)
                : List.of(trait.name().of(traitArgs)))
            .prepend(Goals.COMPATIBLE)
            .prepend(Goals.AMBIGUOUS);
    if (trait.lang() != Lang.DROP) {
      Origin origin = new Origin("a downstream crate may add an impl", trait);
      for (List<Term> conditions : firstThatIs(Goals.DOWNSTREAM_TYPE, types)) {
        found.add(Clause.forGoal(origin, Terms.array(common.appendAll(conditions))));
      }
    }
    // As in Rust, the crate that owns the built-in types cannot name a local trait.
    boolean inReach = trait.is(TraitDecl.Flag.UPSTREAM) || !types.exists(Coherence::isBuiltIn);
    if (implemented && inReach && !trait.is(TraitDecl.Flag.FUNDAMENTAL)) {
      Origin origin = new Origin("an upstream crate may add an impl", trait);
      found.add(
          Clause.forGoal(
              origin, Terms.array(common.appendAll(types.map(Goals.IS_UPSTREAM::apply)))));
    }
  }

  private static Clause[] locality(Declarations declarations, Symbol predicate, Term type) {
    Kind asked = predicate.kind();
    List<Term> ofArguments = types(type.args()).map(predicate::apply);
    if (isBuiltIn(type)) {
      return switch (asked) {
        case IS_UPSTREAM -> Clauses.when(BUILT_IN);
        case IS_FULLY_VISIBLE -> Clauses.when(BUILT_IN, ofArguments);
        default -> Clause.NONE;
      };
    }
    TypeDecl declared = declarations.nominal(type);
    Origin origin = new Origin("crate of a type", declared);
    if (!(declared instanceof TypeDecl.Adt adt)) {
      boolean visible = asked == Kind.IS_FULLY_VISIBLE && declared instanceof TypeDecl.Fn;
      return visible ? Clauses.when(origin, ofArguments) : Clause.NONE;
    }
    boolean upstream = adt.is(TypeDecl.Flag.UPSTREAM);
    List<Term> inherited = adt.is(TypeDecl.Flag.FUNDAMENTAL) ? ofArguments : List.empty();
    return switch (asked) {
      case IS_LOCAL -> upstream ? anyOf(origin, inherited) : Clauses.when(origin);
      case IS_UPSTREAM -> upstream ? Clauses.when(origin, inherited) : Clause.NONE;
      case IS_FULLY_VISIBLE -> Clauses.when(origin, ofArguments);
      default -> anyOf(origin, inherited);
    };
  }

  private static boolean isBuiltIn(Term type) {
    return type.kind() == Kind.SCALAR || type.kind() == Kind.TUPLE;
  }

  /** For each type: it has the predicate, and those before it are fully visible. */
  private static List<List<Term>> firstThatIs(Symbol predicate, List<Term> types) {
    return List.tabulate(
        types.size(),
        i ->
            types.take(i).map(Goals.IS_FULLY_VISIBLE::apply).append(predicate.apply(types.get(i))));
  }

  private static Clause[] anyOf(Origin origin, List<Term> goals) {
    return goals.map(goal -> Clause.forGoal(origin, goal)).toJavaArray(Clause[]::new);
  }

  private static List<Term> types(List<Term> args) {
    return args.filter(arg -> arg.sort().isType());
  }
}
