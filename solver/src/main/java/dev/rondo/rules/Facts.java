package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.ClauseIndex;
import dev.rondo.term.Name;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A finished {@link Elaboration}, grouped by what each fact is about. */
final class Facts {
  static final Facts NONE = new Facts(Set.of(), Set.of(), List.empty());

  /** Most environments serve only a few goals, so up to this many facts are not worth an index. */
  private static final int MOST_SCANNED = 8;

  private final int size;
  private final Map<Object, List<Fact>> bySubject;
  private final Set<Name> incomplete;
  private final List<Fact> withBoundedTypes;
  private final Map<Symbol, ClauseIndex<Clause>> indexes = new ConcurrentHashMap<>();

  /**
   * Groups facts.
   *
   * @param incomplete the traits and associated types of which there are more facts than these
   */
  Facts(Collection<Fact> facts, Set<Name> incomplete, List<Fact> withBoundedTypes) {
    this.size = facts.size();
    this.bySubject = new HashMap<>(size);
    for (Fact fact : facts) {
      Object subject = subjectOf(fact.head().symbol());
      bySubject.put(subject, bySubject.getOrDefault(subject, List.empty()).prepend(fact));
    }
    this.incomplete = incomplete;
    this.withBoundedTypes = withBoundedTypes;
  }

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Whether any fact is about the trait, associated type or built-in predicate of this symbol. */
  boolean mentions(Symbol predicate) {
    return bySubject.containsKey(subjectOf(predicate));
  }

  /** The facts that can prove atoms of a predicate. */
  List<Fact> proving(Symbol predicate) {
    List<Fact> facts = bySubject.get(subjectOf(predicate));
    return facts == null ? List.empty() : facts.filter(fact -> fact.proves(predicate));
  }

  /** The assumed bounds whose traits have associated types with bounds of their own. */
  List<Fact> withBoundedTypes() {
    return withBoundedTypes;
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

  /** Adds at least the facts whose heads unify with a goal. */
  void addClauses(Symbol predicate, Term[] args, Clauses found) {
    List<Fact> facts = bySubject.getOrDefault(subjectOf(predicate), List.empty());
    if (facts.length() > MOST_SCANNED) {
      found.addAll(indexes.computeIfAbsent(predicate, this::index).candidates(args));
    } else {
      for (List<Fact> rest = facts; !rest.isEmpty(); rest = rest.tail()) {
        if (rest.head().proves(predicate) && Terms.mayMatch(rest.head().head(), args)) {
          found.add(rest.head().toClause(predicate));
        }
      }
    }
    if (isIncomplete(predicate)) {
      found.add(Clauses.OVERSIZED);
    }
  }

  private ClauseIndex<Clause> index(Symbol predicate) {
    Clauses clauses = new Clauses();
    for (Fact fact : proving(predicate)) {
      clauses.add(fact.toClause(predicate));
    }
    return clauses.indexed();
  }

  private static Object subjectOf(Symbol predicate) {
    return Objects.requireNonNullElse(predicate.owner(), predicate);
  }
}
