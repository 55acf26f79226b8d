package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;

/** The types that are {@code Copy} or {@code Clone} without a written impl. */
record CopyTypes(Declarations declarations, Trait trait, Origin origin)
    implements Definition.ShapeRule {

  @Override
  public Clause[] clauses(Literal goal) {
    Term type = goal.first();
    return switch (type.kind()) {
      case FN_POINTER, BINDER, VARIABLE -> Clauses.when(origin);
      case ARRAY -> Clauses.whenEach(origin, trait.implemented(), type.arg(0));
      case TUPLE -> Clauses.whenEach(origin, trait.implemented(), type.argArray());
      case NOMINAL -> ofDeclared(type);
      default -> Clause.NONE;
    };
  }

  private Clause[] ofDeclared(Term type) {
    TypeDecl declared = declarations.type(type.typeName());
    if (declared instanceof TypeDecl.Closure closure) {
      return Clauses.whenEach(origin, trait.implemented(), Terms.partsOf(type, closure.captures()));
    }
    return declared instanceof TypeDecl.Fn ? Clauses.when(origin) : Clause.NONE;
  }
}
