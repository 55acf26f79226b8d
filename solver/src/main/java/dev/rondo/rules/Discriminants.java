package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import dev.rondo.term.Types;

/** The associated type of {@code DiscriminantKind}. */
record Discriminants(Declarations declarations, Origin origin) implements Definition.ShapeRule {
  @Override
  public Clause[] clauses(Literal goal) {
    return switch (goal.first().kind()) {
      case PLACEHOLDER, RIGID_OPAQUE, RIGID_PROJECTION -> Clause.NONE;
      default -> Clauses.when(origin, Goals.equal(goal.last(), discriminant(goal.first())));
    };
  }

  private Term discriminant(Term type) {
    TypeDecl declared = declarations.nominal(type);
    if (declared instanceof TypeDecl.Adt adt) {
      Term repr = adt.reprInteger();
      return adt.isEnum() && repr != null ? repr : Types.scalar("isize");
    }
    return Types.scalar(declared instanceof TypeDecl.Coroutine ? "u32" : "u8");
  }
}
