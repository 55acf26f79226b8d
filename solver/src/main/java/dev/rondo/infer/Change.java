package dev.rondo.infer;

import dev.rondo.term.Symbol;
import dev.rondo.term.Term;

/** Where two {@link ClauseSource}s differ. */
public interface Change {
  /** False only if no atom of this predicate is {@linkplain #affects affected}. It is cheap. */
  boolean concerns(Symbol predicate);

  /** False only if the same clauses can prove this atom in both, or it was never given any. */
  boolean affects(Symbol predicate, Term[] args, Term environment);
}
