package dev.rondo.infer;

import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Variance;
import org.jspecify.annotations.Nullable;

/**
 * What a variable must look like to be a subtype or supertype of a type: that type, with fresh
 * variables for the lifetimes and unknowns in positions that are not invariant.
 */
final class Shape extends Resolver {
  private final Term variable;
  private boolean occurs;

  Shape(Table table, Term variable) {
    super(table);
    this.variable = variable;
  }

  /** The shape, or null if the type holds the variable itself. */
  @Nullable Term of(Term type) {
    Term resolved = rewrite(type);
    if (resolved.size() == Term.SATURATED && resolved.has(Term.VARIABLES | Term.LIFETIMES)) {
      throw new TooDeep(); // Each written-out position would need a variable of its own.
    }
    return occurs ? null : loosen(resolved);
  }

  @Override
  Term leaf(Term leaf) {
    occurs |= leaf == variable;
    return leaf;
  }

  private Term loosen(Term term) {
    if (!term.has(Term.VARIABLES | Term.LIFETIMES) || term.kind() == Kind.BOUND) {
      return term;
    }
    if (term.arity() == 0) {
      boolean varies = term.sort() == Sort.LIFETIME || term.sort() == Sort.TYPE;
      return varies ? table.newVariable(term.sort(), variable.universe()) : term;
    }
    Term[] args = term.argArray();
    for (int i = 0; i < args.length; i++) {
      if (term.kind() == Kind.BINDER || term.variance(i) != Variance.INVARIANT) {
        args[i] = loosen(args[i]);
      }
    }
    return term.withArgs(args);
  }
}
