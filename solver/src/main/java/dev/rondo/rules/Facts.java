package dev.rondo.rules;

import dev.rondo.infer.ClauseIndex;
import dev.rondo.term.Kind;
import dev.rondo.term.Name;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** A finished {@link Elaboration}, grouped by the predicates that each fact can prove. */
final class Facts {
  /** Up to this many facts of one predicate are not worth an index. */
  private static final int MOST_SCANNED = 8;

  private final int size;
  private final Map<Symbol, List<Fact>> byPredicate = new HashMap<>();
  private final Map<Symbol, ClauseIndex<Fact>> indexes;
  private final Set<Name> incomplete;
  private final List<Fact> withBoundedTypes;
  private final long filter;
  private final long selfFilter;

  /**
   * Groups facts.
   *
   * @param incomplete the traits and associated types of which there are more facts than these
   */
  Facts(Collection<Fact> facts, Set<Name> incomplete, List<Fact> withBoundedTypes) {
    this.size = facts.size();
    this.incomplete = incomplete;
    this.withBoundedTypes = withBoundedTypes;
    long selves = 0;
    for (Fact fact : facts) {
      selves |= fact.head().arity() == 0 ? -1 : bitsOfSelf(fact.head().arg(0));
      file(fact.head().symbol(), fact);
      if (fact.head().kind() == Kind.FROM_ENV) {
        file(fact.head().trait().implemented(), fact);
      }
    }
    long bits = 0;
    this.indexes = size > MOST_SCANNED ? new HashMap<>() : Map.of();
    for (Map.Entry<Symbol, List<Fact>> group : byPredicate.entrySet()) {
      bits |= bitOf(group.getKey());
      if (group.getValue().length() > MOST_SCANNED) {
        Fact[] all = group.getValue().toJavaArray(Fact[]::new);
        indexes.put(group.getKey(), new ClauseIndex<>(all, fact -> fact.head().argArray()));
      }
    }
    this.filter = bits;
    this.selfFilter = selves;
  }

  static long bitOf(Symbol predicate) {
    return 1L << predicate.hashCode();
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
    List<Fact> facts = (filter & bitOf(predicate)) == 0 ? null : byPredicate.get(predicate);
    return facts == null ? List.empty() : facts;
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
    List<Fact> facts = proving(predicate);
    ClauseIndex<Fact> index = facts.length() > MOST_SCANNED ? indexes.get(predicate) : null;
    if (index != null) {
      facts = List.of(index.candidates(args));
    }
    List<Fact> all = found;
    for (; !facts.isEmpty(); facts = facts.tail()) {
      all = Terms.mayMatch(facts.head().head(), args) ? all.prepend(facts.head()) : all;
    }
    return all;
  }

  private void file(Symbol predicate, Fact fact) {
    byPredicate.put(predicate, byPredicate.getOrDefault(predicate, List.empty()).prepend(fact));
  }
}
