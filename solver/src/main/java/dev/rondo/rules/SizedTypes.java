package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import org.jspecify.annotations.Nullable;

/** The types that are {@code Sized}. */
final class SizedTypes implements Definition.ShapeRule {
  private final Declarations declarations;
  private final Trait sized;
  private final Origin origin;
  private final Clause[] holds;

  SizedTypes(Declarations declarations, Trait sized, Origin origin) {
    this.declarations = declarations;
    this.sized = sized;
    this.origin = origin;
    this.holds = Clauses.when(origin);
  }

  /** The last field of a struct or tuple; null if it has none, or is another kind of type. */
  static @Nullable Term lastField(Declarations declarations, Term type) {
    if (type.kind() == Kind.TUPLE) {
      return type.arity() == 0 ? null : type.lastArg();
    }
    if (declarations.nominal(type) instanceof TypeDecl.Adt adt
        && !adt.isEnum()
        && !adt.fields().isEmpty()) {
      return Terms.partOf(type, adt.fields().last());
    }
    return null;
  }

  @Override
  public Clause[] clauses(Literal goal) {
    Term type = goal.first();
    Term last = lastField(declarations, type);
    if (last != null) {
      return Clauses.whenEach(origin, sized.implemented(), last);
    }
    return switch (type.kind()) {
      case SCALAR, NEVER, TUPLE, ARRAY, VARIABLE -> holds;
      case REF, REF_MUT, PTR_CONST, PTR_MUT, FN_POINTER, BINDER -> holds;
      case NOMINAL -> declarations.nominal(type) instanceof TypeDecl.Extern ? Clause.NONE : holds;
      default -> Clause.NONE;
    };
  }
}
