package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Fact} as it proves one predicate, in a chain of all that do. It repeats what a goal
 * needs of the fact, which would otherwise cost several fetches.
 */
final class Premise {
  final Symbol predicate;
  final Term[] args;
  final Fact fact;
  final int hash;
  final boolean stated;
  final @Nullable Premise next;

  /** Those of the chain from here, and how many they are. */
  final List<Fact> facts;

  final int count;
  private final Term head;
  private final Term condition;

  /** Threads that race make equal ones. */
  private @Nullable Clause clause;

  Premise(Symbol predicate, Term[] args, Fact fact, @Nullable Premise next) {
    this.predicate = predicate;
    this.args = args;
    this.fact = fact;
    this.head = fact.head();
    this.stated = fact.parent() == null;
    this.next = next;
    this.hash = head.hashCode();
    this.facts = next == null ? List.of(fact) : next.facts.prepend(fact);
    this.count = facts.length();
    this.condition = fact.condition();
  }

  Premise[] chain() {
    Premise[] all = new Premise[count];
    for (Premise each = this; each != null; each = each.next) {
      all[count - each.count] = each;
    }
    return all;
  }

  boolean saysTheSameAs(Premise other) {
    return head == other.head && condition == other.condition;
  }

  Clause clause() {
    Clause made = clause;
    if (made == null) {
      made = fact.toClause(predicate);
      clause = made;
    }
    return made;
  }
}
