package dev.rondo.rules;

import dev.rondo.infer.ClauseIndex;
import dev.rondo.infer.Literal;
import dev.rondo.term.Kind;
import dev.rondo.term.Name;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A finished {@link Elaboration}, grouped by the predicates that each fact can prove. */
final class Facts {
  /** Up to this many facts of one predicate are not worth an index. */
  private static final int MOST_SCANNED = 8;

  private final int size;

  /** Open-addressed by predicate. A goal looks in one for each hypothesis, so it is kept flat. */
  private final @Nullable Premise[] byPredicate;

  private final Map<Symbol, ClauseIndex<Premise>> indexes;

  private final Set<Name> incomplete;
  private final List<Premise> withBoundedTypes;

  /** The {@linkplain Sieve#bitOf bit} of each predicate that it can prove. */
  final long predicateBits;

  /** Those of the facts that were stated, not implied. */
  final long statedBits;

  /** The facts' self types that are projections. */
  final Set<Term> projections;

  /** The {@linkplain Sieve#bitsOfSelf bits} of the other self types. */
  final long selfBits;

  /** A bit for the hash of each self type. */
  final long writtenSelves;

  /**
   * Groups facts.
   *
   * @param incomplete the traits and associated types of which there are more facts than these
   */
  Facts(Collection<Fact> facts, Set<Name> incomplete, List<Fact> withBoundedTypes) {
    this.size = facts.size();
    this.incomplete = incomplete;
    this.withBoundedTypes = withBoundedTypes.map(it -> new Premise(it.head().symbol(), it, null));
    this.indexes = size > MOST_SCANNED ? new HashMap<>() : Map.of();
    this.byPredicate = new Premise[Integer.highestOneBit(1 + size) * 4];
    Set<Term> projected = Set.of();
    long selves = 0;
    long written = 0;
    long stated = 0;
    for (Fact fact : facts) {
      Term self = fact.head().arity() == 0 ? null : fact.head().arg(0);
      if (self != null && self.kind() == Kind.PROJECTION) {
        projected = projected.isEmpty() ? new LinkedHashSet<>() : projected;
        projected.add(self);
      } else {
        selves |= self == null ? Sieve.ANY : Sieve.bitsOfSelf(self);
      }
      written |= 1L << Objects.hashCode(self);
      stated |= fact.parent() == null ? Sieve.bitOf(fact.head().symbol()) : 0;
      file(fact.head().symbol(), fact);
      if (fact.head().kind() == Kind.FROM_ENV) {
        file(fact.head().trait().implemented(), fact);
      }
    }
    long bits = 0;
    for (Premise first : byPredicate) {
      bits |= first == null ? 0 : Sieve.bitOf(first.symbol());
      if (first != null && first.count > MOST_SCANNED) {
        indexes.put(first.symbol(), new ClauseIndex<>(first.chain(), it -> it));
      }
    }
    this.predicateBits = bits;
    this.statedBits = stated;
    this.projections = projected;
    this.selfBits = selves;
    this.writtenSelves = written;
  }

  int size() {
    return size;
  }

  /** The facts that can prove a predicate: {@code FromEnv(T: Tr)} proves {@code T: Tr} too. */
  List<Fact> proving(Symbol predicate) {
    Premise first = byPredicate[slotOf(predicate)];
    return first == null ? List.empty() : first.facts;
  }

  /** The assumed bounds whose traits have associated types with bounds of their own. */
  List<Premise> withBoundedTypes() {
    return withBoundedTypes;
  }

  /** Whether it is complete, and has facts of no other self type than this projection. */
  boolean isAllAbout(Term projection) {
    return selfBits == 0
        && projections.size() == 1
        && projections.contains(projection)
        && !isIncomplete();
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
  List<Premise> addMatching(Literal goal, List<Premise> found) {
    Symbol predicate = goal.symbol();
    Premise first = byPredicate[slotOf(predicate)];
    List<Premise> all = found;
    if (first != null && first.count > MOST_SCANNED) {
      for (Premise each : Objects.requireNonNull(indexes.get(predicate)).candidates(goal)) {
        all = ClauseIndex.mayMatch(each, goal) ? all.prepend(each) : all;
      }
    } else {
      for (Premise each = first; each != null; each = each.next) {
        all = ClauseIndex.mayMatch(each, goal) ? all.prepend(each) : all;
      }
    }
    return all;
  }

  private void file(Symbol predicate, Fact fact) {
    int slot = slotOf(predicate);
    byPredicate[slot] = new Premise(predicate, fact, byPredicate[slot]);
  }

  /** A fact proves at most two predicates, so a slot is always free. */
  private int slotOf(Symbol predicate) {
    int mask = byPredicate.length - 1;
    int slot = predicate.hashCode() & mask;
    for (Premise first = byPredicate[slot]; first != null; first = byPredicate[slot]) {
      if (first.symbol() == predicate) {
        break;
      }
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
