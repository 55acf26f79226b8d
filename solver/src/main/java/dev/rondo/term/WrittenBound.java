package dev.rondo.term;

import io.vavr.collection.List;
import java.util.ArrayList;

/**
 * Atoms as source text has them: a trait atom and the equations that follow it are one bound,
 * {@code forall<params> T: Trait<X = U>}.
 *
 * @param params the variables of the quantifier around it
 * @param head any goal or clause
 * @param equations the equations about associated types of {@code head}
 */
record WrittenBound(List<Term> params, Term head, List<Term> equations) {
  static WrittenBound plain(Term head) {
    return new WrittenBound(List.empty(), head, List.empty());
  }

  /** Splits off a leading {@code forall}. */
  static WrittenBound quantified(Term clause) {
    return clause.kind() == Kind.FORALL
        ? new WrittenBound(clause.args().init(), clause.lastArg(), List.empty())
        : plain(clause);
  }

  /**
   * Joins each equation to the trait atom before it.
   *
   * @param unusedParamsMatter false for binders, which forget the variables that they do not use
   */
  static List<WrittenBound> joined(List<WrittenBound> atoms, boolean unusedParamsMatter) {
    ArrayList<WrittenBound> joined = new ArrayList<>();
    for (WrittenBound atom : atoms) {
      WrittenBound last = joined.isEmpty() ? null : joined.getLast();
      if (last != null
          && last.isSubjectOf(atom.head)
          && (!unusedParamsMatter || last.params.equals(atom.params))) {
        List<Term> params = last.params.appendAll(atom.params).distinct();
        joined.set(
            joined.size() - 1,
            new WrittenBound(params, last.head, last.equations.append(atom.head)));
      } else {
        joined.add(atom);
      }
    }
    return List.ofAll(joined);
  }

  private boolean isSubjectOf(Term equation) {
    return head.kind() == Kind.IMPLEMENTED
        && equation.kind() == Kind.ALIAS_EQ
        && equation.symbol().owner() instanceof AssocType assoc
        && assoc.trait() == head.trait()
        && equation.args().startsWith(head.args());
  }
}
