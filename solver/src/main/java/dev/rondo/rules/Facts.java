package dev.rondo.rules;

import dev.rondo.infer.ClauseIndex;
import dev.rondo.term.Kind;
import dev.rondo.term.Name;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A finished {@link Elaboration}, grouped by the predicates that each fact can prove. */
final class Facts {
  /** Up to this many facts of one predicate are not worth an index. */
  private static final int MOST_SCANNED = 8;

  private final int size;

  /** Open-addressed by predicate. A goal looks in one for each hypothesis, so it is kept flat. */
  private final @Nullable Group[] groups;

  private final Set<Name> incomplete;
  private final List<Fact> withBoundedTypes;
  private final long filter;
  private final long selfFilter;

  private static final class Group {
    final Symbol predicate;
    List<Fact> facts = List.empty();
    @Nullable ClauseIndex<Fact> index;

    Group(Symbol predicate) {
      this.predicate = predicate;
    }
  }

  /**
   * Groups facts.
   *
   * @param incomplete the traits and associated types of which there are more facts than these
   */
  Facts(Collection<Fact> facts, Set<Name> incomplete, List<Fact> withBoundedTypes) {
    this.size = facts.size();
    this.incomplete = incomplete;
    this.withBoundedTypes = withBoundedTypes;
    this.groups = new Group[Integer.highestOneBit(1 + size) * 4];
    long selves = 0;
    for (Fact fact : facts) {
      selves |= fact.head().arity() == 0 ? -1 : bitsOfSelf(fact.head().arg(0));
      file(fact.head().symbol(), fact);
      if (fact.head().kind() == Kind.FROM_ENV) {
        file(fact.head().trait().implemented(), fact);
      }
    }
    long bits = 0;
    for (Group group : groups) {
      bits |= group == null ? 0 : bitOf(group.predicate);
      if (group != null && group.facts.length() > MOST_SCANNED) {
        Fact[] all = group.facts.toJavaArray(Fact[]::new);
        group.index = new ClauseIndex<>(all, fact -> fact.head().argArray());
      }
    }
    this.filter = bits;
    this.selfFilter = selves;
  }

  /** The predicates of one trait share a bit, since a fact mostly proves two of them. */
  static long bitOf(Symbol predicate) {
    return 1L << ((predicate.name().hashCode() * 0x9E3779B1) >>> 26);
  }

  /** Has the {@linkplain #bitOf bit} of each predicate that it can prove. */
  long filter() {
    return filter;
  }

  /** Two types that may unify have a bit in common. */
  static long bitsOfSelf(Term type) {
    int constructor = ClauseIndex.constructorHash(type);
    return constructor == 0 ? -1 : 1L << constructor;
  }

  /** Has the {@linkplain #bitsOfSelf bits} of each fact's first argument. */
  long selfFilter() {
    return selfFilter;
  }

  int size() {
    return size;
  }

  /** The facts that can prove a predicate: {@code FromEnv(T: Tr)} proves {@code T: Tr} too. */
  List<Fact> proving(Symbol predicate) {
    Group group = groups[slotOf(predicate)];
    return group == null ? List.empty() : group.facts;
  }

  /** The assumed bounds whose traits have associated types with bounds of their own. */
  List<Fact> withBoundedTypes() {
    return withBoundedTypes;
  }

  /** Whether any facts were cut off at the size limit. */
  boolean isIncomplete() {
    return !incomplete.isEmpty();
  }

  /** Whether facts that could prove atoms of a predicate were cut off at the size limit. */
  boolean isIncomplete(Symbol predicate) {
    if (incomplete.isEmpty()) {
      return false;
    }
    return switch (predicate.kind()) {
      case IMPLEMENTED, FROM_ENV, ALIAS_EQ ->
          predicate.owner() instanceof Name name && incomplete.contains(name);
      default -> false;
    };
  }

  /** {@code found} with at least the facts whose heads unify with a goal. */
  List<Fact> addMatching(Symbol predicate, Term[] args, List<Fact> found) {
    Group group = groups[slotOf(predicate)];
    if (group == null) {
      return found;
    }
    List<Fact> facts = group.index == null ? group.facts : List.of(group.index.candidates(args));
    List<Fact> all = found;
    for (; !facts.isEmpty(); facts = facts.tail()) {
      all = Terms.mayMatch(facts.head().head(), args) ? all.prepend(facts.head()) : all;
    }
    return all;
  }

  private void file(Symbol predicate, Fact fact) {
    int slot = slotOf(predicate);
    Group group = groups[slot] != null ? groups[slot] : new Group(predicate);
    group.facts = group.facts.prepend(fact);
    groups[slot] = group;
  }

  /** A fact proves at most two predicates, so a slot is always free. */
  private int slotOf(Symbol predicate) {
    int mask = groups.length - 1;
    int slot = predicate.hashCode() & mask;
    for (Group group = groups[slot]; group != null; group = groups[slot]) {
      if (group.predicate == predicate) {
        break;
      }
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
