package dev.rondo.check;

import dev.rondo.Solver;
import dev.rondo.check.Violation.Note;
import dev.rondo.program.Declaration;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Lang;
import dev.rondo.program.Program;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.Collection;
import java.util.function.Supplier;

/** What a struct, an enum, an opaque type or an impl has to prove about itself. */
final class WellFormedness {
  private final Program program;
  private final Solver solver;
  private final Obligations obligations;

  private WellFormedness(Declaration item, Program program, Solver solver) {
    this.program = program;
    this.solver = solver;
    this.obligations = new Obligations(item, program);
  }

  static Collection<Violation> of(Declaration item, Program program, Solver solver) {
    WellFormedness check = new WellFormedness(item, program, solver);
    switch (item) {
      case TypeDecl.Adt adt -> check.adt(adt);
      case TypeDecl.Opaque opaque -> check.opaque(opaque);
      case ImplDecl impl -> check.impl(impl);
      default -> {}
    }
    return check.obligations.violations();
  }

  private void adt(TypeDecl.Adt adt) {
    Scope scope = new Scope(solver, adt.params(), adt.where());
    whereClauses(scope, adt.where());
    for (Term field : adt.fields()) {
      inputTypes(scope, field, () -> new Note("in the field of type `" + field + "`"));
    }
    Trait sized = Obligations.langTrait(program, Lang.SIZED, 1);
    if (sized != null) {
      Note why =
          new Note(
              adt.isEnum()
                  ? "every field of an enum must be sized"
                  : "only the last field of a struct may be unsized");
      for (Term field : adt.isEnum() ? adt.fields() : adt.fields().dropRight(1)) {
        obligations.require(scope, sized.of(field), () -> why);
      }
    }
  }

  private void opaque(TypeDecl.Opaque opaque) {
    Scope scope = new Scope(solver, opaque.params(), opaque.where());
    Note why = new Note("the hidden type must meet the bounds of `" + opaque.name() + "`");
    bounds(scope, opaque.hidden(), opaque.bounds(), () -> why);
  }

  private void impl(ImplDecl impl) {
    List<Term> implied =
        InputTypes.each(Goals.FROM_ENV, impl.header(), impl.params().size())
            .filter(this::mayMatter);
    Scope scope = new Scope(solver, impl.params(), implied.prependAll(impl.where()));
    TraitDecl trait = program.declarationOf(impl.trait());
    if (!impl.negative()) {
      obligations.require(
          scope,
          Goals.wellFormed(impl.header()),
          () -> new Note("needed by the impl `" + impl.header() + "`"));
      whereClauses(scope, impl.where());
    }
    for (ImplDecl.Value value : impl.values()) {
      value(scope, impl, value, trait);
    }
    if (trait.lang() != null) {
      new LangImpls(program, impl, scope, obligations).check(trait.lang());
    }
  }

  /** Most types imply nothing, and goals without hypotheses share their answers between impls. */
  private boolean mayMatter(Term fromEnv) {
    if (fromEnv.kind() == Kind.FORALL || !program.rules().isEmpty()) {
      return true;
    }
    Term type = fromEnv.arg(0);
    return type.symbol().owner() instanceof TypeName name
        ? !program.declarationOf(name).where().isEmpty()
        : type.kind() == Kind.RIGID_PROJECTION;
  }

  private void value(Scope implScope, ImplDecl impl, ImplDecl.Value value, TraitDecl trait) {
    TraitDecl.Assoc declared = trait.assoc(value.name());
    Term[] args = impl.header().args().appendAll(value.params()).toJavaArray(Term[]::new);
    Scope scope = implScope.inner(value.params(), Substitution.instantiate(declared.where(), args));
    inputTypes(
        scope,
        value.type(),
        () -> new Note("in `type %s = %s`".formatted(value.name(), value.type())));
    bounds(
        scope,
        value.type(),
        Substitution.instantiate(declared.bounds(), args),
        () ->
            new Note(
                "required by a bound on `%s::%s`".formatted(trait.name(), value.name()),
                trait.span()));
  }

  private void whereClauses(Scope scope, List<Term> where) {
    for (Term clause : where) {
      inputTypes(scope, clause, () -> new Note("in the where-clause `" + clause + "`"));
    }
  }

  private void inputTypes(Scope scope, Term term, Supplier<Note> why) {
    for (Term goal : InputTypes.each(Goals.WELL_FORMED, term, scope.params().size())) {
      obligations.require(scope, goal, why);
    }
  }

  private void bounds(Scope scope, Term type, List<Term> bounds, Supplier<Note> why) {
    for (Term bound : bounds) {
      obligations.require(scope, Goals.wellFormed(Quantifiers.about(type, bound)), why);
    }
  }
}
