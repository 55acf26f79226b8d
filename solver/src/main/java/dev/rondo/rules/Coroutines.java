package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Origin;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import java.util.function.Function;

/** {@code C: Coroutine<Resume>}, and the types that a coroutine yields and returns. */
record Coroutines(Declarations declarations, Origin origin) {
  Clause[] implemented(Term[] args) {
    return declarations.nominal(args[0]) instanceof TypeDecl.Coroutine coroutine
        ? Clauses.when(origin, resumes(coroutine, args))
        : Clause.NONE;
  }

  Clause[] yielded(Term[] args) {
    return normalize(args, TypeDecl.Coroutine::yields);
  }

  Clause[] returned(Term[] args) {
    return normalize(args, TypeDecl.Coroutine::output);
  }

  private Clause[] normalize(Term[] args, Function<TypeDecl.Coroutine, Term> part) {
    if (!(declarations.nominal(args[0]) instanceof TypeDecl.Coroutine coroutine)) {
      return Clause.NONE;
    }
    Term value = Terms.partOf(args[0], part.apply(coroutine));
    return Clauses.when(
        origin, resumes(coroutine, args), Goals.equal(args[args.length - 1], value));
  }

  private static Term resumes(TypeDecl.Coroutine coroutine, Term[] args) {
    return Goals.equal(args[1], Terms.partOf(args[0], coroutine.resume()));
  }
}
