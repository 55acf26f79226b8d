package dev.rondo.rules;

import dev.rondo.infer.ClauseIndex;
import dev.rondo.infer.Literal;
import dev.rondo.term.Goals;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * What an environment assumes: the {@link Facts} of each of its hypotheses. Environments differ far
 * more than hypotheses do, so each hypothesis is elaborated once and no union is ever built.
 */
final class Assumptions {
  static final Assumptions NONE = new Assumptions(Goals.TRUE, new Facts[0]);

  final Term environment;
  final boolean reveal;
  final boolean compatible;

  /** The assumed bounds whose traits have associated types with bounds of their own. */
  final List<Fact> withBoundedTypes;

  private final Facts[] parts;
  private final Sieve asWritten;

  /** For bounds. It learns, as goals need that, which projections stay rigid. */
  private final Sieve normalized;

  private final long writtenSelves;
  private final boolean anyIncomplete;

  /** These depend on impls too, and are made on first use. Threads that race make equal ones. */
  private RigidForms.@Nullable Finding @Nullable [] findings;

  volatile AssocBounds.Assumed @Nullable [] projections;

  Assumptions(Term environment, Facts[] parts) {
    this.environment = environment;
    this.parts = parts;
    this.asWritten = new Sieve(parts);
    List<Premise> bounded = List.empty();
    boolean incomplete = false;
    boolean projected = false;
    long written = 0;
    for (Facts part : parts) {
      written |= part.writtenSelves;
      incomplete |= part.isIncomplete();
      projected |= !part.projections.isEmpty();
      List<Premise> own = part.withBoundedTypes();
      bounded = own.isEmpty() ? bounded : bounded.prependAll(own);
    }
    this.writtenSelves = written;
    this.anyIncomplete = incomplete;
    this.normalized = projected ? new Sieve(parts) : asWritten;
    this.withBoundedTypes = Premise.distinct(bounded).map(it -> it.fact);
    this.reveal = !matching(Literal.of(Goals.REVEAL)).isEmpty();
    this.compatible = !matching(Literal.of(Goals.COMPATIBLE)).isEmpty();
  }

  boolean isEmpty() {
    return parts.length == 0;
  }

  /** The latest, by their projections' hashes. */
  RigidForms.@Nullable Finding[] findings() {
    RigidForms.@Nullable Finding[] known = findings;
    if (known == null) {
      known = new RigidForms.Finding[32];
      findings = known;
    }
    return known;
  }

  /** At least the facts whose heads unify with a goal, each once. */
  List<Premise> matching(Literal goal) {
    return asWritten.matching(goal, null);
  }

  /** Adds the clauses of the facts that have the goal's very self type. */
  void addOfSameSelf(Literal goal, Clauses found) {
    if ((writtenSelves & 1L << goal.first().hashCode()) != 0) {
      for (Premise fact : matching(goal)) {
        if (fact.first() == goal.first()) {
          found.add(fact.clause());
        }
      }
    }
  }

  /** Adds the clauses of the facts that may prove a goal, and one for any that were cut off. */
  void addClauses(Literal goal, RigidForms forms, Clauses found) {
    Symbol predicate = goal.symbol();
    boolean bound = Terms.isBound(predicate);
    List<Premise> rest =
        bound && normalized != asWritten
            ? normalized.matching(goal, part -> normalizedSelves(part, forms))
            : matching(goal);
    for (; !rest.isEmpty(); rest = rest.tail()) {
      Premise fact = rest.head();
      Term rigid = bound ? forms.of(fact.first(), this) : null;
      if (rigid == null) {
        found.add(fact.clause());
      } else if (ClauseIndex.mayUnify(rigid, goal.first())) {
        found.add(fact.clauseAbout(rigid));
      }
    }
    for (int i = 0; anyIncomplete && i < parts.length; i++) {
      if (parts[i].isIncomplete(predicate)) {
        found.add(Clauses.OVERSIZED);
        return;
      }
    }
  }

  private long normalizedSelves(Facts part, RigidForms forms) {
    long bits = part.selfBits;
    for (Term projection : part.projections) {
      Term rigid = forms.of(projection, this);
      bits |= rigid == null ? Sieve.ANY : Sieve.bitsOfSelf(rigid);
    }
    return bits;
  }
}
