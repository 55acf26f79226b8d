package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.term.Goals;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A hypothesis, or a bound that one implies. It holds for all values of its free parameters.
 *
 * @param head the atom that it states
 * @param condition what that needs; {@link Goals#TRUE} if nothing
 * @param parent the fact that implies it, if it was not stated
 */
record Fact(Term head, Term condition, Origin origin, @Nullable Fact parent) {
  /** Whether its predicate also occurs among the facts that led to it. Only such chains grow. */
  boolean recurs() {
    for (Fact earlier = parent; earlier != null; earlier = earlier.parent) {
      if (earlier.head.symbol().equals(head.symbol())) {
        return true;
      }
    }
    return false;
  }

  /** What it says, as one term. */
  Term statement() {
    return condition == Goals.TRUE ? head : Goals.clause(head, List.of(condition));
  }

  /** This fact with its head and condition changed alike. */
  Fact map(UnaryOperator<Term> change) {
    return new Fact(change.apply(head), change.apply(condition), origin, parent);
  }

  /** This fact as a clause for a predicate that it {@linkplain Facts#proving proves}. */
  Clause toClause(Symbol predicate) {
    return toClause(Literal.ofArgs(predicate, head));
  }

  /** The same, for a head whose arguments equal its own. */
  Clause toClause(Literal proved) {
    return Clause.of(origin, proved, Literal.ofAll(Terms.conjuncts(condition)));
  }
}
