package dev.rondo.infer;

import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Term;

/** Replaces bound variables by their values. Subclasses say what becomes of the other leaves. */
class Resolver extends Rewriter {
  final Table table;
  private int depth;

  Resolver(Table table) {
    this(table, Term.VARIABLES);
  }

  Resolver(Table table, int interest) {
    super(interest);
    this.table = table;
  }

  /** The replacement of an unbound variable, or of another leaf of interest. */
  Term leaf(Term leaf) {
    return leaf;
  }

  @Override
  protected Term visit(Term term) {
    if (term.arity() == 0) {
      Term value = table.shallow(term);
      return value == term || value.kind() == Kind.VARIABLE ? leaf(value) : rewrite(value);
    }
    if (++depth > table.maxDepth) {
      throw new TooDeep();
    }
    Term resolved = rewriteArgs(term);
    depth--;
    return resolved;
  }
}
