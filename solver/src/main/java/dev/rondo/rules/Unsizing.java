package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.Lang;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;

/** {@code Source: Unsize<Target>}. */
record Unsizing(Declarations declarations, Trait unsize, Origin origin, int sizeLimit)
    implements Definition.ShapeRule {

  @Override
  public Clause[] clauses(Literal goal) {
    Term source = goal.first();
    Term target = goal.arg(1);
    if (target.kind() == Kind.VARIABLE && target.sort() == Sort.TYPE) {
      return Clauses.FLOUNDERED;
    } else if (target.kind() == Kind.DYN) {
      return source.kind() == Kind.DYN
          ? new Upcasting(declarations, origin, sizeLimit).clauses(source, target)
          : toDyn(source, target);
    } else if (source.kind() == Kind.ARRAY && target.kind() == Kind.SLICE) {
      return Clauses.when(origin, Goals.equal(source.arg(0), target.arg(0)));
    } else if (!source.symbol().equals(target.symbol()) || source.arity() == 0) {
      return Clause.NONE;
    } else if (source.kind() == Kind.TUPLE) {
      return byLastField(source, target, List.of(source.arity() - 1));
    }
    return declarations.nominal(source) instanceof TypeDecl.Adt adt
        ? byLastField(source, target, unsizingParams(adt))
        : Clause.NONE;
  }

  private Clause[] toDyn(Term source, Term dyn) {
    List<Term> bounds = Terms.boundsOf(dyn, source);
    List<Term> objectSafe =
        bounds
            .map(Terms::unquantified)
            .filter(bound -> bound.kind() == Kind.IMPLEMENTED)
            .map(bound -> bound.trait().objectSafe());
    return Clauses.when(
        origin,
        bounds
            .appendAll(objectSafe)
            .appendAll(declarations.ifDeclared(Lang.SIZED, source))
            .append(Goals.outlives(source, dyn.arg(0))));
  }

  /** The last fields unsize, and the arguments at all other positions are equal. */
  private Clause[] byLastField(Term source, Term target, List<Integer> changing) {
    Term from = SizedTypes.lastField(declarations, source);
    Term to = SizedTypes.lastField(declarations, target);
    if (changing.isEmpty() || from == null || to == null) {
      return Clause.NONE;
    }
    List<Term> equalities =
        List.range(0, source.arity())
            .removeAll(changing)
            .map(position -> Goals.equal(source.arg(position), target.arg(position)));
    return Clauses.when(origin, equalities.append(unsize.of(from, to)));
  }

  /** The type and const parameters of the last field; none if another field has one of them. */
  private static List<Integer> unsizingParams(TypeDecl.Adt adt) {
    List<Term> fields = adt.fields();
    if (fields.isEmpty()) {
      return List.empty();
    }
    List<Term> inLast =
        Substitution.freeParams(fields.last()).filter(param -> param.sort() != Sort.LIFETIME);
    List<Term> inOthers = Substitution.freeParams(Terms.array(fields.init()));
    return inLast.exists(inOthers::contains) ? List.empty() : inLast.map(Term::number);
  }
}
