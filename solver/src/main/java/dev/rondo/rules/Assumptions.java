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

  /** Each part's two filters, side by side, so that ruling it out fetches nothing. */
  private final long[] filters;

  private final boolean anyIncomplete;

  Assumptions(Facts[] parts) {
    this.parts = parts;
    this.filters = new long[2 * parts.length];
    List<Fact> bounded = List.empty();
    boolean incomplete = false;
    for (int i = 0; i < parts.length; i++) {
      filters[2 * i] = parts[i].filter();
      filters[2 * i + 1] = parts[i].selfFilter();
      incomplete |= parts[i].isIncomplete();
      bounded = bounded.prependAll(parts[i].withBoundedTypes());
    }
    this.anyIncomplete = incomplete;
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
    long self = args.length == 0 ? -1 : Facts.bitsOfSelf(args[0]);
    for (int i = 0; i < parts.length; i++) {
      if ((filters[2 * i] & bit) != 0 && (filters[2 * i + 1] & self) != 0) {
        found = parts[i].addMatching(predicate, args, found);
      }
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
    for (int i = 0; anyIncomplete && i < parts.length; i++) {
      if (parts[i].isIncomplete(predicate)) {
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
