package dev.rondo.infer;

import dev.rondo.term.Binders;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;

/**
 * Binds a variable to a term that is no variable. The value never holds the variable itself, a
 * placeholder that it may not name, or an alias that could be normalized.
 */
final class Assignment extends Resolver {
  private static final int TALLEST_GLANCED_AT = 4;

  private final Term variable;
  private boolean impossible;

  private Assignment(Table table, Term variable) {
    super(table, Term.VARIABLES | Term.PLACEHOLDERS | Term.ALIASES);
    this.variable = variable;
  }

  static boolean assign(Table table, Term variable, Term term) {
    if (!variable.sort().admits(term.sort())) {
      return false;
    }
    Term value = term;
    if (term.has(Term.ALIASES)
        || term.universe() > variable.universe()
        || mayHold(table, term, variable)) {
      Assignment assignment = new Assignment(table, variable);
      value = assignment.rewrite(term);
      if (assignment.impossible) {
        return false;
      }
    }
    table.bind(variable, value);
    return true;
  }

  /** False only if the term's variables are all unbound, and others than this one. */
  private static boolean mayHold(Table table, Term term, Term variable) {
    if (!term.has(Term.VARIABLES)) {
      return false;
    } else if (term.arity() == 0) {
      return term == variable || table.shallow(term) != term;
    }
    return term.arity() > 2
        || term.height() > TALLEST_GLANCED_AT
        || mayHold(table, term.arg(0), variable)
        || (term.arity() == 2 && mayHold(table, term.lastArg(), variable));
  }

  @Override
  protected Term visit(Term term) {
    if (!term.kind().isAlias() || (term.has(Term.BOUND) && Binders.escapes(term))) {
      return super.visit(term);
    }
    Term normalized = table.newVariable(Sort.TYPE, variable.universe());
    table.defer(Literal.aliasEq(term, normalized));
    return normalized;
  }

  @Override
  Term leaf(Term leaf) {
    impossible |= leaf == variable;
    if (leaf.universe() <= variable.universe()) {
      return leaf;
    }
    Term nameable = table.newVariable(leaf.sort(), variable.universe());
    if (leaf.kind() == Kind.VARIABLE) {
      table.bind(leaf, nameable);
    } else if (leaf.sort() == Sort.LIFETIME) {
      table.constrain(Goals.outlives(nameable, leaf));
      table.constrain(Goals.outlives(leaf, nameable));
    } else {
      impossible = true;
    }
    return nameable;
  }
}
