package dev.rondo.rules;

import dev.rondo.term.Goals;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Arrays;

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

  private final long anySelf;
  private final boolean anyIncomplete;

  Assumptions(Facts[] parts) {
    this.parts = parts;
    this.filters = new long[2 * parts.length];
    List<Premise> bounded = List.empty();
    boolean incomplete = false;
    long selves = 0;
    for (int i = 0; i < parts.length; i++) {
      filters[2 * i] = parts[i].filter();
      filters[2 * i + 1] = parts[i].selfFilter();
      selves |= parts[i].selfFilter();
      incomplete |= parts[i].isIncomplete();
      List<Premise> own = parts[i].withBoundedTypes();
      bounded = own.isEmpty() ? bounded : bounded.prependAll(own);
    }
    this.anySelf = selves;
    this.anyIncomplete = incomplete;
    this.withBoundedTypes = distinct(bounded).map(it -> it.fact);
    this.reveal = !matching(Goals.REVEAL.symbol(), new Term[0]).isEmpty();
    this.compatible = !matching(Goals.COMPATIBLE.symbol(), new Term[0]).isEmpty();
  }

  boolean isEmpty() {
    return parts.length == 0;
  }

  /** At least the facts whose heads unify with a goal, each once. */
  List<Premise> matching(Symbol predicate, Term[] args) {
    List<Premise> found = List.empty();
    long self = args.length == 0 ? -1 : Facts.bitsOfSelf(args[0]);
    if ((anySelf & self) == 0) {
      return found;
    }
    long bit = Facts.bitOf(predicate);
    for (int i = 0; i < parts.length; i++) {
      // One branch, which is rarely taken, where two would often be mispredicted.
      if (Long.bitCount(filters[2 * i] & bit) * Long.bitCount(filters[2 * i + 1] & self) != 0) {
        found = parts[i].addMatching(predicate, args, found);
      }
    }
    return distinct(found);
  }

  /**
   * Adds the clauses of the facts that are {@link #matching}, and one for any that were cut off.
   */
  void addClauses(Symbol predicate, Term[] args, Clauses found) {
    for (List<Premise> rest = matching(predicate, args); !rest.isEmpty(); rest = rest.tail()) {
      found.add(rest.head().clause());
    }
    for (int i = 0; anyIncomplete && i < parts.length; i++) {
      if (parts[i].isIncomplete(predicate)) {
        found.add(Clauses.OVERSIZED);
        return;
      }
    }
  }

  /** Of facts that say the same, one that was stated is kept before one that was implied. */
  private static List<Premise> distinct(List<Premise> facts) {
    if (facts.length() < 2) {
      return facts;
    }
    Premise[] kept = new Premise[facts.length()];
    int[] places = new int[Integer.highestOneBit(kept.length) * 4]; // In kept, plus one.
    int count = 0;
    for (List<Premise> rest = facts; !rest.isEmpty(); rest = rest.tail()) {
      Premise fact = rest.head();
      int slot = fact.hash & (places.length - 1);
      while (places[slot] != 0 && !kept[places[slot] - 1].saysTheSameAs(fact)) {
        slot = (slot + 1) & (places.length - 1);
      }
      if (places[slot] == 0) {
        kept[count] = fact;
        places[slot] = ++count;
      } else if (fact.stated) {
        kept[places[slot] - 1] = fact;
      }
    }
    return count == kept.length ? facts : List.of(Arrays.copyOf(kept, count));
  }
}
