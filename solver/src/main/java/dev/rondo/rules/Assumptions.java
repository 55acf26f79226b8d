package dev.rondo.rules;

import dev.rondo.term.Goals;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What an environment assumes: the {@link Facts} of each of its hypotheses. Environments differ far
 * more than hypotheses do, so each hypothesis is elaborated once and no union is ever built.
 */
final class Assumptions {
  static final Assumptions NONE = new Assumptions(new Facts[0]);

  final boolean reveal;
  final boolean compatible;

  /** The assumed bounds whose traits have associated types with bounds of their own. */
  final List<Fact> withBoundedTypes;

  private final Facts[] parts;
  private final long[] filters;

  Assumptions(Facts[] parts) {
    this.parts = parts;
    this.filters = new long[parts.length];
    List<Fact> bounded = List.empty();
    for (int i = 0; i < parts.length; i++) {
      filters[i] = parts[i].filter();
      bounded = bounded.prependAll(parts[i].withBoundedTypes());
    }
    this.withBoundedTypes = distinct(bounded);
    this.reveal = !matching(Goals.REVEAL.symbol(), new Term[0]).isEmpty();
    this.compatible = !matching(Goals.COMPATIBLE.symbol(), new Term[0]).isEmpty();
  }

  boolean isEmpty() {
    return parts.length == 0;
  }

  /** At least the facts whose heads unify with a goal, each once. */
  List<Fact> matching(Symbol predicate, Term[] args) {
    long bit = Facts.bitOf(predicate);
    List<Fact> found = List.empty();
    for (int i = 0; i < filters.length; i++) {
      found = (filters[i] & bit) == 0 ? found : parts[i].addMatching(predicate, args, found);
    }
    return distinct(found);
  }

  /**
   * Adds the clauses of the facts that are {@link #matching}, and one for any that were cut off.
   */
  void addClauses(Symbol predicate, Term[] args, Clauses found) {
    for (List<Fact> rest = matching(predicate, args); !rest.isEmpty(); rest = rest.tail()) {
      found.add(rest.head().toClause(predicate));
    }
    for (int i = 0; i < filters.length; i++) {
      if (filters[i] == -1 && parts[i].isIncomplete(predicate)) {
        found.add(Clauses.OVERSIZED);
        return;
      }
    }
  }

  /** Of facts that say the same, one that was stated is kept before one that was implied. */
  private static List<Fact> distinct(List<Fact> facts) {
    if (facts.length() < 2) {
      return facts;
    }
    Map<Term, Fact> byStatement = new LinkedHashMap<>();
    for (List<Fact> rest = facts; !rest.isEmpty(); rest = rest.tail()) {
      Fact fact = rest.head();
      Term statement = fact.statement();
      if (byStatement.putIfAbsent(statement, fact) != null && fact.parent() == null) {
        byStatement.put(statement, fact);
      }
    }
    return byStatement.size() == facts.length() ? facts : List.ofAll(byStatement.values());
  }
}
