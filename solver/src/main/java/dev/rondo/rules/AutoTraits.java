package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.Lang;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Substitution;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An auto trait holds for a type if it holds for the type's parts, unless an impl, positive or
 * negative, is written for the type's constructor.
 */
final class AutoTraits implements Definition.ShapeRule {
  private static final String RULE = "auto trait";

  private final Declarations declarations;
  private final TraitDecl trait;
  private final Symbol predicate;
  private final Origin origin;
  private final Set<Symbol> written = new HashSet<>();

  AutoTraits(Declarations declarations, TraitDecl trait, Impls impls) {
    this.declarations = declarations;
    this.trait = trait;
    this.predicate = trait.name().implemented();
    this.origin = new Origin(RULE, trait);
    for (ImplDecl impl : impls.known()) {
      Term self = impl.header().arg(0);
      if (self.underBinder().kind() != Kind.FN_POINTER) {
        written.add(self.kind() == Kind.OPAQUE ? self.typeName().rigid() : self.symbol());
      }
    }
  }

  @Override
  public Clause[] clauses(Literal goal) {
    Term type = goal.first();
    if (written.contains(type.symbol())) {
      return Clause.NONE;
    }
    return switch (type.kind()) {
      case NOMINAL, RIGID_OPAQUE -> ofDeclared(type);
      case SCALAR, STR, NEVER, FN_POINTER, BINDER -> Clauses.when(origin);
      case SLICE, ARRAY, PTR_CONST, PTR_MUT -> Clauses.whenEach(origin, predicate, type.arg(0));
      case REF, REF_MUT -> Clauses.whenEach(origin, predicate, type.arg(1));
      case TUPLE -> Clauses.whenEach(origin, predicate, type.argArray());
      case VARIABLE -> ofNumber(type.sort());
      default -> Clause.NONE;
    };
  }

  /** An {@code int} or {@code float} variable has the trait if every type that it may be does. */
  private Clause[] ofNumber(Sort sort) {
    boolean anyWritten =
        Types.allScalars().exists(type -> type.sort() == sort && written.contains(type.symbol()));
    return anyWritten ? Clauses.FLOUNDERED : Clauses.when(origin);
  }

  private Clause[] ofDeclared(Term type) {
    TypeDecl declared = declarations.type(type.typeName());
    Literal[] conditions = conditionsFor(declared, type);
    return conditions == null
        ? Clause.NONE
        : new Clause[] {Clause.forGoal(new Origin(RULE, declared), conditions)};
  }

  /** Null if the type has no structural rule. */
  private Literal @Nullable [] conditionsFor(TypeDecl declared, Term type) {
    return switch (declared) {
      case TypeDecl.Adt adt when !adt.is(TypeDecl.Flag.PHANTOM_DATA) ->
          holdsForAll(adt.fields(), type);
      case TypeDecl.Closure closure -> holdsForAll(closure.captures(), type);
      case TypeDecl.Coroutine coroutine -> conditionsForCoroutine(coroutine, type);
      case TypeDecl.Opaque opaque -> holdsForAll(List.of(opaque.hidden()), type);
      case TypeDecl.Extern _ -> null;
      default -> holdsForAll(declared.params().filter(param -> param.sort().isType()), type);
    };
  }

  private Literal @Nullable [] conditionsForCoroutine(TypeDecl.Coroutine coroutine, Term type) {
    if (trait.lang() == Lang.UNPIN) {
      return coroutine.isStatic() ? null : new Literal[0];
    }
    List<Term> parts = coroutine.upvars().appendAll(coroutine.witnesses());
    if (coroutine.witnessParams().isEmpty()) {
      return holdsForAll(parts, type);
    }
    List<Term> goals =
        parts.map(part -> forallUsed(coroutine.witnessParams(), predicate.apply(part)));
    return Literal.ofAll(Terms.partsOf(type, goals));
  }

  /** A needless quantifier would ask each round of a cycle in a new universe. */
  private static Term forallUsed(List<Term> params, Term goal) {
    return Goals.forall(params.retainAll(Substitution.freeParams(goal)), goal);
  }

  private Literal[] holdsForAll(List<Term> parts, Term type) {
    return Clauses.ofEach(predicate, Terms.partsOf(type, parts));
  }
}
