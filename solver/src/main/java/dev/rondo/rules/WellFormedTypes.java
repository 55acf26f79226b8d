package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.Lang;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import io.vavr.collection.List;

/** {@code WellFormed(T)}. */
record WellFormedTypes(Declarations declarations) implements Definition.ShapeRule {
  private static final String RULE = "well-formed type";
  private static final Origin BUILT_IN = new Origin(RULE, null);

  static void define(Declarations declarations, Definition.Builder definition) {
    definition.addShapeRule(new WellFormedTypes(declarations));
    definition.flounder(Definition.Floundering.ON_ANY_VARIABLE);
  }

  @Override
  public Clause[] clauses(Literal goal) {
    Term type = goal.first();
    return switch (type.kind()) {
      case NOMINAL, RIGID_OPAQUE -> ofDeclared(type);
      case RIGID_PROJECTION -> ofProjection(type);
      default -> Clauses.when(BUILT_IN, conditionsOfBuiltIn(type));
    };
  }

  private Clause[] ofDeclared(Term type) {
    TypeDecl declared = declarations.type(type.typeName());
    return Clauses.when(new Origin(RULE, declared), wellFormed(declared.where(), type));
  }

  private Clause[] ofProjection(Term type) {
    TraitDecl trait = declarations.trait(type.trait());
    Term traitBound = trait.name().of(Terms.array(trait.params()));
    List<Term> where = trait.assoc(type.assocType()).where().prepend(traitBound);
    return Clauses.when(new Origin(RULE, trait), wellFormed(where, type));
  }

  private List<Term> conditionsOfBuiltIn(Term type) {
    return switch (type.kind()) {
      case TUPLE ->
          type.args()
              .map(Goals.WELL_FORMED::apply)
              .appendAll(type.args().dropRight(1).flatMap(this::sized));
      case SLICE, ARRAY -> sized(type.arg(0)).prepend(Goals.WELL_FORMED.apply(type.arg(0)));
      case PTR_CONST, PTR_MUT -> List.of(Goals.WELL_FORMED.apply(type.arg(0)));
      case REF, REF_MUT ->
          List.of(Goals.WELL_FORMED.apply(type.arg(1)), Goals.outlives(type.arg(1), type.arg(0)));
      case DYN ->
          Terms.boundsOf(type, type)
              .filter(bound -> Terms.unquantified(bound).kind() == Kind.IMPLEMENTED)
              .map(Goals::wellFormed);
      default -> List.empty();
    };
  }

  private List<Term> sized(Term type) {
    return declarations.ifDeclared(Lang.SIZED, type);
  }

  private static List<Term> wellFormed(List<Term> whereClauses, Term type) {
    return whereClauses.map(where -> Goals.wellFormed(Terms.partOf(type, where)));
  }
}
