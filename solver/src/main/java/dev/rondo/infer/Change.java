package dev.rondo.infer;

import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where two {@link ClauseSource}s differ. */
public interface Change {
  /** Atoms, one of which may unify with each affected atom; null if there is no such list. */
  @Nullable List<Term> heads();

  /** False only if no atom of this predicate is {@linkplain #affects affected}. It is cheap. */
  boolean concerns(Symbol predicate);

  /** False only if the same clauses can prove this atom in both, or it was never given any. */
  boolean affects(Literal atom, Term environment);
}
