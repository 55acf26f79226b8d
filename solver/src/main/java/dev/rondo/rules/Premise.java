package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.term.Goals;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Fact} as it proves one predicate, in a chain of all that do. It repeats what a goal
 * needs of the fact, which would otherwise cost several fetches.
 */
final class Premise extends Literal {
  final Fact fact;
  private final int hash;
  private final boolean stated;
  final @Nullable Premise next;

  /** Those of the chain from here, and how many they are. */
  final List<Fact> facts;

  final int count;
  private final Term head;
  private final Term condition;

  /** Threads that race make equal ones. */
  private @Nullable Clause clause;

  private @Nullable Clause rigidClause;

  Premise(Symbol predicate, Fact fact, @Nullable Premise next) {
    super(Literal.ofArgs(predicate, fact.head()));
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

  /** Whether it is the goal itself, without a condition. */
  boolean is(Literal goal) {
    return condition == Goals.TRUE && hasArgsOf(goal);
  }

  private boolean saysTheSameAs(Premise other) {
    return head == other.head && condition == other.condition;
  }

  Clause clause() {
    Clause made = clause;
    if (made == null) {
      made = fact.toClause(this);
      clause = made;
    }
    return made;
  }

  /**
   * Its clause with the rigid form of its self type, which is a projection, in that one's place.
   */
  Clause clauseAbout(Term rigid) {
    Clause made = rigidClause;
    if (made == null) {
      made = fact.toClause(with(rigid, middle(), last()));
      rigidClause = made;
    }
    return made;
  }

  /** Of facts that say the same, one that was stated is kept before one that was implied. */
  static List<Premise> distinct(List<Premise> facts) {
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
