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

/** A hypothesis, or a bound that one implies. It holds for all values of its free parameters. */
final class Fact {
  private final Term head;
  private final Term condition;
  private final Origin origin;
  private final @Nullable Fact parent;

  /** The latest that {@link #toClause} made. Threads race harmlessly. */
  private @Nullable Clause clause;

  /**
   * Makes a fact.
   *
   * @param head the atom that it states
   * @param condition what that needs; {@link Goals#TRUE} if nothing
   * @param parent the fact that implies it, if it was not stated
   */
  Fact(Term head, Term condition, Origin origin, @Nullable Fact parent) {
    this.head = head;
    this.condition = condition;
    this.origin = origin;
    this.parent = parent;
  }

  Term head() {
    return head;
  }

  Term condition() {
    return condition;
  }

  Origin origin() {
    return origin;
  }

  @Nullable Fact parent() {
    return parent;
  }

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

  boolean saysTheSameAs(Fact other) {
    return head == other.head && condition == other.condition;
  }

  /** This fact with its head and condition changed alike. */
  Fact map(UnaryOperator<Term> change) {
    return new Fact(change.apply(head), change.apply(condition), origin, parent);
  }

  /** This fact as a clause for a predicate that it {@linkplain Facts#proving proves}. */
  Clause toClause(Symbol predicate) {
    Clause made = clause;
    if (made == null || !made.proves(predicate)) {
      Literal[] conditions = Literal.ofAll(Terms.conjuncts(condition));
      made = Clause.of(origin, Literal.of(predicate, head.argArray()), conditions);
      clause = made;
    }
    return made;
  }
}
