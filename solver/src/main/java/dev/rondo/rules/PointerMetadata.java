package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import dev.rondo.term.Types;

/** The associated type of {@code Pointee}: what a pointer to a type holds besides an address. */
record PointerMetadata(Declarations declarations, AssocType metadata, Origin origin)
    implements Definition.ShapeRule {

  @Override
  public Clause[] clauses(Literal goal) {
    Term type = goal.first();
    Term last = SizedTypes.lastField(declarations, type);
    if (last != null) {
      return Clauses.when(origin, Terms.withSelf(metadata.normalize().apply(goal.args()), last));
    }
    if (declarations.nominal(type) instanceof TypeDecl.Extern) {
      return Clause.NONE;
    }
    Term value = goal.last();
    return switch (type.kind()) {
      case DYN, PLACEHOLDER, RIGID_OPAQUE, RIGID_PROJECTION -> Clause.NONE;
      case STR, SLICE -> Clauses.when(origin, Goals.equal(value, Types.scalar("usize")));
      default -> Clauses.when(origin, Goals.equal(value, Types.UNIT));
    };
  }
}
