package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.ClauseIndex;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.term.Goals;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;

/** Collects clauses, facts first, since a fact can end a search before it has begun. */
final class Clauses {
  /** For a goal whose solutions are too many to try. */
  static final Clause[] FLOUNDERED = when(new Origin("type not yet known", null), Goals.AMBIGUOUS);

  /** Stands for the implied bounds that lie past the size limit. */
  static final Clause OVERSIZED =
      Clause.forGoal(new Origin("implied bounds past the size limit", null), Goals.OVERSIZED);

  private static final Comparator<Clause> FACTS_FIRST =
      (a, b) -> Boolean.compare(a.conditionCount() > 0, b.conditionCount() > 0);

  private Clause[] clauses = Clause.NONE;
  private int count;

  /** {@code head :- conditions}. */
  static Clause of(Origin origin, Term head, List<Term> conditions) {
    return Clause.of(origin, head, Terms.array(conditions));
  }

  /** The one clause by which the goal at hand holds if the conditions do. */
  static Clause[] when(Origin origin, Term... conditions) {
    return new Clause[] {Clause.forGoal(origin, conditions)};
  }

  static Clause[] when(Origin origin, List<Term> conditions) {
    return when(origin, Terms.array(conditions));
  }

  static Clause[] when(Origin origin, Literal first, Literal... rest) {
    Literal[] conditions = new Literal[1 + rest.length];
    conditions[0] = first;
    System.arraycopy(rest, 0, conditions, 1, rest.length);
    return new Clause[] {Clause.forGoal(origin, conditions)};
  }

  /** The one clause by which the goal at hand holds if each of the types has a predicate. */
  static Clause[] whenEach(Origin origin, Symbol predicate, Term... types) {
    return new Clause[] {Clause.forGoal(origin, ofEach(predicate, types))};
  }

  static Literal[] ofEach(Symbol predicate, Term[] types) {
    Literal[] conditions = new Literal[types.length];
    for (int i = 0; i < types.length; i++) {
      conditions[i] = Literal.of(predicate, types[i]);
    }
    return conditions;
  }

  /** Allocates only if neither is empty. */
  static Clause[] concat(Clause[] first, Clause[] second) {
    if (first.length == 0 || second.length == 0) {
      return first.length == 0 ? second : first;
    } else if (first.length + second.length == 2) {
      return new Clause[] {first[0], second[0]};
    }
    Clause[] both = new Clause[first.length + second.length];
    System.arraycopy(first, 0, both, 0, first.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }

  void add(Clause clause) {
    if (count == clauses.length) {
      Clause[] longer = new Clause[count * 2 + 1];
      System.arraycopy(clauses, 0, longer, 0, count);
      clauses = longer;
    }
    clauses[count++] = clause;
  }

  /** Whether any of them {@linkplain Clause#settles settles} the goal. */
  boolean settle(Literal goal) {
    for (int i = 0; i < count; i++) {
      if (clauses[i].settles(goal)) {
        return true;
      }
    }
    return false;
  }

  Clause[] toArray() {
    if (count > 1) {
      Arrays.sort(clauses, 0, count, FACTS_FIRST);
    }
    return count == clauses.length ? clauses : Arrays.copyOf(clauses, count);
  }

  /** An index of these clauses, which must all have heads. */
  ClauseIndex<Clause> indexed() {
    return new ClauseIndex<>(toArray(), clause -> Objects.requireNonNull(clause.headLiteral()));
  }
}
