package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.ClauseIndex;
import dev.rondo.infer.Literal;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import org.jspecify.annotations.Nullable;

/**
 * Finds the projections of placeholders that, under some hypotheses, only their fallback can equate
 * with a type. Most projections in a generic body are such. The rules put their rigid forms in
 * their place, which saves an equation for each goal that meets one.
 */
final class RigidForms {
  private static final Term UNKNOWN = Variables.inference(0, Sort.TYPE, 0);
  private static final int UNSETTLED = Term.ALIASES | Term.VARIABLES | Term.PARAMS | Term.BOUND;

  private final Source source;

  /** Gives the clauses of an equation, for which it must not ask about any rigid form in turn. */
  interface Source {
    Clause[] clauses(Literal goal, Term environment);
  }

  /** What was found of a projection. */
  record Finding(Term projection, @Nullable Term rigid) {}

  RigidForms(Source source) {
    this.source = source;
  }

  /** The rigid form of a type, if it is such a projection. */
  @Nullable Term of(Term type, Assumptions assumed) {
    if (type.kind() != Kind.PROJECTION || assumed.isEmpty()) {
      return null;
    }
    @Nullable Finding[] findings = assumed.findings();
    int slot = type.hashCode() & (findings.length - 1);
    Finding known = findings[slot];
    if (known == null || known.projection != type) {
      known = new Finding(type, staysRigid(type, assumed) ? Types.rigid(type) : null);
      findings[slot] = known;
    }
    return known.rigid;
  }

  private boolean staysRigid(Term projection, Assumptions assumed) {
    for (int i = 0; i < projection.arity(); i++) {
      if (projection.arg(i).has(UNSETTLED)) {
        return false;
      }
    }
    if (projection.arg(0).kind() != Kind.PLACEHOLDER || projection.size() == Term.SATURATED) {
      return false;
    }
    Literal equation = Literal.aliasEq(projection, UNKNOWN);
    for (Clause clause : source.clauses(equation, assumed.environment)) {
      Literal head = clause.headLiteral();
      if (!clause.isFallback() && (head == null || ClauseIndex.mayMatch(head, equation))) {
        return false;
      }
    }
    return true;
  }
}
