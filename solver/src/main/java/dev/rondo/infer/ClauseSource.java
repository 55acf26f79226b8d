package dev.rondo.infer;

import dev.rondo.term.Symbol;
import dev.rondo.term.Term;

/** All that a search knows of a program. It is pure and safe to call from any thread. */
public interface ClauseSource {
  /**
   * At least the clauses whose heads unify with a canonical atom, in any order. The array must not
   * be changed.
   *
   * @param environment the hypotheses in scope, as the arguments of one conjunction, sorted; {@link
   *     dev.rondo.term.Goals#TRUE} if there are none. Its variables are the atom's.
   * @throws NotReady if the program has yet to say
   */
  Clause[] clauses(Literal atom, Term environment);

  /** Whether a cycle of such atoms is a proof. Asked only after {@link #clauses} has answered. */
  boolean isCoinductive(Symbol predicate);
}
