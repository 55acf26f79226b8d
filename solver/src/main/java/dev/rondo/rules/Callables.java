package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.Lang;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.FnQualifiers;
import dev.rondo.term.Kind;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** The {@code Fn} and {@code AsyncFn} families, for fn pointers, fn items and closures. */
record Callables(Declarations declarations, Lang lang, Origin origin) {
  /** How something is called. Its free parameters are chosen afresh for each call. */
  private record Signature(TypeDecl.Receiver receiver, List<Term> inputs, Term output) {}

  /** {@code F: Trait<(A1, .., An)>}. */
  Clause[] implemented(Literal goal) {
    Signature signature = signatureOf(goal.first());
    if (signature == null || !allows(signature.receiver())) {
      return Clause.NONE;
    }
    if (lang == plain()) {
      return Clauses.when(origin, inputsMatch(signature, goal));
    }
    List<Term> isFuture = declarations.ifDeclared(Lang.FUTURE, signature.output());
    return isFuture.isEmpty()
        ? Clause.NONE
        : Clauses.when(origin, inputsMatch(signature, goal), Literal.of(isFuture.head()));
  }

  /** The output of a call: the result or, for an async call, what that future gives. */
  Clause[] output(Literal goal) {
    Signature signature = signatureOf(goal.first());
    if (signature == null || !allows(signature.receiver())) {
      return Clause.NONE;
    }
    Term value = goal.last();
    if (lang == plain()) {
      return Clauses.when(
          origin, inputsMatch(signature, goal), Literal.equal(value, signature.output()));
    }
    List<Term> isFuture = declarations.ifDeclared(Lang.FUTURE, signature.output());
    List<TraitDecl.Assoc> assocTypes =
        isFuture.flatMap(it -> declarations.trait(it.trait()).assocTypes());
    if (assocTypes.isEmpty() || assocTypes.head().name().arity() != 1) {
      return Clause.NONE;
    }
    Literal awaited = Literal.of(assocTypes.head().name().normalize(), signature.output(), value);
    return Clauses.when(origin, inputsMatch(signature, goal), Literal.of(isFuture.head()), awaited);
  }

  private static Literal inputsMatch(Signature signature, Literal goal) {
    return Literal.equal(goal.arg(1), Types.tuple(Terms.array(signature.inputs())));
  }

  private boolean allows(TypeDecl.Receiver receiver) {
    return switch (receiver) {
      case SHARED -> true;
      case MUTABLE -> plain() != Lang.FN;
      case OWNED -> plain() == Lang.FN_ONCE;
    };
  }

  private Lang plain() {
    return switch (lang) {
      case ASYNC_FN_ONCE -> Lang.FN_ONCE;
      case ASYNC_FN_MUT -> Lang.FN_MUT;
      case ASYNC_FN -> Lang.FN;
      default -> lang;
    };
  }

  private @Nullable Signature signatureOf(Term type) {
    if (type.underBinder().kind() == Kind.FN_POINTER) {
      Term pointer = Terms.opened(type);
      return ofFunction(pointer.qualifiers(), pointer.args().init(), pointer.lastArg());
    }
    TypeDecl declared = declarations.nominal(type);
    if (declared instanceof TypeDecl.Fn fn) {
      List<Term> inputs = Substitution.instantiate(fn.inputs(), type.argArray());
      return ofFunction(fn.qualifiers(), inputs, Terms.partOf(type, fn.output()));
    }
    if (declared instanceof TypeDecl.Closure closure) {
      // As in chalk, the signature is independent of the arguments on the closure's type.
      return new Signature(closure.receiver(), closure.inputs(), closure.output());
    }
    return null;
  }

  private static @Nullable Signature ofFunction(
      FnQualifiers qualifiers, List<Term> inputs, Term output) {
    return qualifiers.unsafe() || qualifiers.variadic()
        ? null
        : new Signature(TypeDecl.Receiver.SHARED, inputs, output);
  }
}
