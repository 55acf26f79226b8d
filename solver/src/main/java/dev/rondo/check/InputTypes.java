package dev.rondo.check;

import dev.rondo.term.Binders;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The types nested in a type or a where-clause, except bare parameters, fn pointers with their
 * contents, and the right side of {@code X = U}.
 */
final class InputTypes {
  private final Symbol predicate;
  private final Set<Term> found = new LinkedHashSet<>();
  private int freeNumber;

  private InputTypes(Symbol predicate, int freeNumber) {
    this.predicate = predicate;
    this.freeNumber = freeNumber;
  }

  /**
   * {@code predicate(T)} for each input type T, innermost first, under a {@code forall} if T
   * mentions the variables of one.
   *
   * @param paramsInScope how many parameters the item has
   */
  static List<Term> each(Symbol predicate, Term term, int paramsInScope) {
    InputTypes types = new InputTypes(predicate, Math.max(paramsInScope, term.paramLimit()));
    types.visit(term, List.empty());
    return List.ofAll(types.found);
  }

  /** The left side of {@code X = U}. */
  static Term projectionOf(Term equation) {
    return equation.assocType().of(equation.args().init().toJavaArray(Term[]::new));
  }

  private void visit(Term term, List<Term> quantified) {
    switch (term.kind()) {
      case FN_POINTER, PARAM, DYN_SELF -> {}
      case FORALL -> visit(term.lastArg(), quantified.appendAll(term.args().init()));
      case BINDER -> visitBinder(term, quantified);
      case ALIAS_EQ -> visitEquation(term, quantified);
      default -> {
        visitAll(term.args(), quantified);
        if (term.sort().isType()) {
          Term atom = predicate.apply(term.kind().isAlias() ? Types.rigid(term) : term);
          found.add(Quantifiers.over(quantified, atom));
        }
      }
    }
  }

  private void visitAll(List<Term> terms, List<Term> quantified) {
    for (Term term : terms) {
      visit(term, quantified);
    }
  }

  private void visitBinder(Term binder, List<Term> quantified) {
    ArrayList<Term> own = new ArrayList<>();
    Term body =
        Binders.open(
            binder,
            sort -> {
              own.add(Quantifiers.fresh(freeNumber++, sort));
              return own.getLast();
            });
    visit(body, quantified.appendAll(own));
  }

  private void visitEquation(Term equation, List<Term> quantified) {
    if (equation.arg(0).kind() == Kind.DYN_SELF) {
      visitAll(equation.args().init(), quantified);
    } else {
      visit(projectionOf(equation), quantified);
    }
  }
}
