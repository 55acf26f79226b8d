package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import java.util.function.Function;

/** {@code C: Coroutine<Resume>}, and the types that a coroutine yields and returns. */
record Coroutines(Declarations declarations, Origin origin) {
  Clause[] implemented(Literal goal) {
    return declarations.nominal(goal.first()) instanceof TypeDecl.Coroutine coroutine
        ? Clauses.when(origin, resumes(coroutine, goal))
        : Clause.NONE;
  }

  Clause[] yielded(Literal goal) {
    return normalize(goal, TypeDecl.Coroutine::yields);
  }

  Clause[] returned(Literal goal) {
    return normalize(goal, TypeDecl.Coroutine::output);
  }

  private Clause[] normalize(Literal goal, Function<TypeDecl.Coroutine, Term> part) {
    if (!(declarations.nominal(goal.first()) instanceof TypeDecl.Coroutine coroutine)) {
      return Clause.NONE;
    }
    Term value = Terms.partOf(goal.first(), part.apply(coroutine));
    return Clauses.when(origin, resumes(coroutine, goal), Goals.equal(goal.last(), value));
  }

  private static Term resumes(TypeDecl.Coroutine coroutine, Literal goal) {
    return Goals.equal(goal.arg(1), Terms.partOf(goal.first(), coroutine.resume()));
  }
}
