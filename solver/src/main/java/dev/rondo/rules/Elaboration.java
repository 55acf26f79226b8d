package dev.rondo.rules;

import dev.rondo.infer.Origin;
import dev.rondo.program.TraitDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;

/**
 * Computes, forwards and breadth first, what some hypotheses imply.
 *
 * <pre>
 * env(W)               :- FromEnv(Self: Tr)   for each where-clause W of the trait
 * env(W)               :- FromEnv(S)          for each where-clause W of a type or associated type
 * FromEnv(T: Tr)       :- FromEnv(P!)         where P is a projection of T: Tr
 * </pre>
 *
 * <p>A trait whose where-clauses lead back to it can imply endlessly many bounds. They are cut off
 * at the size limit, in height and in number, and what they could have proved is marked incomplete.
 */
final class Elaboration {
  /** With a size limit of n, there may be n facts that recur, and this many times n in all. */
  private static final long FACTS_PER_UNIT = 64;

  private final Declarations declarations;
  private final int sizeLimit;
  private final int fixedParams;
  private final boolean supertraitsOnly;
  private final ArrayList<Fact> facts = new ArrayList<>();
  private final Set<Term> seen = new HashSet<>();
  private final Set<Name> incomplete = new HashSet<>();
  private List<Fact> withBoundedTypes = List.empty();
  private int recurring;

  private Elaboration(
      Declarations declarations, int sizeLimit, int fixedParams, boolean supertraitsOnly) {
    this.declarations = declarations;
    this.sizeLimit = sizeLimit;
    this.fixedParams = fixedParams;
    this.supertraitsOnly = supertraitsOnly;
  }

  /** Follows every where-clause. The first {@code fixedParams} will be substituted later. */
  static Elaboration ofAllBounds(Declarations declarations, int sizeLimit, int fixedParams) {
    return new Elaboration(declarations, sizeLimit, fixedParams, false);
  }

  /** The bounds, and what follows from them by where-clauses on {@code Self} alone. */
  static Facts ofSupertraits(
      Declarations declarations, int sizeLimit, List<Term> bounds, Origin origin) {
    Elaboration elaboration = new Elaboration(declarations, sizeLimit, 0, true);
    bounds.forEach(bound -> elaboration.assume(Goals.assumed(bound), origin));
    return elaboration.close();
  }

  /** Whether an atom of a trait's where-clauses is a supertrait, or a binding in one. */
  static boolean isOnSelf(Term atom) {
    return atom.kind() != Kind.OUTLIVES
        && atom.arg(0).kind() == Kind.PARAM
        && atom.arg(0).number() == 0;
  }

  /** Whether assuming a where-clause can lead to assuming {@code trait}. */
  static boolean leadsTo(Declarations declarations, Term whereClause, Trait trait) {
    Set<Name> reached = new HashSet<>();
    reach(declarations, Terms.unquantified(whereClause).trait(), reached);
    return reached.contains(trait);
  }

  /** Adds a trait to {@code reached}, with all that its where-clauses name, transitively. */
  private static void reach(Declarations declarations, Trait start, Set<Name> reached) {
    ArrayDeque<Trait> pending = new ArrayDeque<>();
    if (reached.add(start)) {
      pending.add(start);
    }
    while (!pending.isEmpty()) {
      for (Term whereClause : declarations.trait(pending.remove()).where()) {
        if (Terms.unquantified(whereClause).symbol().owner() instanceof Name name
            && reached.add(name)
            && name instanceof Trait trait) {
          pending.add(trait);
        }
      }
    }
  }

  /** Adds a hypothesis: an atom or a clause, perhaps quantified. */
  void assume(Term hypothesis, Origin origin) {
    assume(hypothesis, Goals.TRUE, origin);
  }

  /** Adds a hypothesis that holds only under a condition. */
  void assume(Term hypothesis, Term condition, Origin origin) {
    Term body = Terms.unquantified(hypothesis);
    if (body.kind() == Kind.AND) {
      body.args().forEach(part -> assume(part, condition, origin));
    } else if (body.kind() == Kind.CLAUSE) {
      List<Term> conditions = body.args().tail().prependAll(List.of(Terms.conjuncts(condition)));
      assume(body.arg(0), Goals.and(conditions), origin);
    } else if (body.kind().isAtom()) {
      Fact fact = new Fact(Aliases.aboutRigidForm(body), condition, origin, null);
      if (isNew(fact)) {
        facts.add(fact);
      }
    }
  }

  Facts close() {
    for (int next = 0; next < facts.size(); next++) {
      Fact fact = facts.get(next);
      if (fact.head().kind() == Kind.FROM_ENV) {
        elaborateTraitBound(fact);
      } else if (fact.head().kind() == Kind.TYPE_FROM_ENV) {
        elaborateType(fact, fact.head().arg(0));
      }
    }
    return new Facts(facts, incomplete, withBoundedTypes);
  }

  private void elaborateTraitBound(Fact fact) {
    TraitDecl trait = declarations.trait(fact.head().trait());
    List<Term> where = trait.where();
    if (!trait.assocTypes().isEmpty()) {
      List<Term> onDemand =
          trait.assocTypes().flatMap(it -> AssocBounds.of(declarations, trait, it));
      where = where.removeAll(onDemand);
      if (!onDemand.isEmpty() && !fact.recurs()) {
        withBoundedTypes = withBoundedTypes.prepend(fact);
      }
    }
    imply(fact, where, fact.head().argArray());
  }

  private void elaborateType(Fact fact, Term type) {
    if (type.kind() == Kind.NOMINAL) {
      imply(fact, declarations.type(type.typeName()).where(), type.argArray());
    } else if (type.kind() == Kind.RIGID_PROJECTION) {
      TraitDecl.Assoc assoc = declarations.assoc(type.assocType());
      Term traitBound = type.trait().of(Terms.traitArgs(type.trait(), Terms.array(assoc.params())));
      imply(fact, assoc.where().prepend(traitBound), type.argArray());
    }
  }

  private void imply(Fact parent, List<Term> whereClauses, Term[] args) {
    Term condition = parent.condition();
    Origin origin =
        parent.parent() == null
            ? new Origin("implied bound", parent.origin().source())
            : parent.origin();
    int firstFree =
        Math.max(fixedParams, Math.max(parent.head().paramLimit(), condition.paramLimit()));
    for (List<Term> rest = whereClauses; !rest.isEmpty(); rest = rest.tail()) {
      Term declared = Terms.unquantified(rest.head());
      if (!declared.kind().isAtom() || (supertraitsOnly && !isOnSelf(declared))) {
        continue;
      }
      Fact fact = new Fact(assumed(declared, args, firstFree), condition, origin, parent);
      if (isNew(fact)) {
        addWithinLimits(fact);
      }
    }
  }

  /** {@code env(declared)} for these arguments, without interning the bound on the way. */
  private static Term assumed(Term declared, Term[] args, int firstFree) {
    Term[] parts = declared.argArray();
    for (int i = 0; i < parts.length; i++) {
      parts[i] = Terms.instantiate(parts[i], args, firstFree);
    }
    boolean traitBound = declared.kind() == Kind.IMPLEMENTED;
    return (traitBound ? declared.trait().fromEnv() : declared.symbol()).apply(parts);
  }

  private void addWithinLimits(Fact fact) {
    Term head = fact.head();
    boolean fits =
        facts.size() < FACTS_PER_UNIT * sizeLimit
            && (!fact.recurs() || (head.height() <= sizeLimit && ++recurring <= sizeLimit));
    if (fits) {
      facts.add(fact);
    } else if (head.kind() == Kind.FROM_ENV) {
      reach(declarations, head.trait(), incomplete);
    } else {
      incomplete.add(head.assocType());
    }
  }

  /** Facts that differ only in the numbers of their parameters are one fact. */
  private boolean isNew(Fact fact) {
    Term statement = fact.statement();
    boolean quantified = statement.paramLimit() > fixedParams;
    return seen.add(quantified ? Terms.renumbered(statement, fixedParams) : statement);
  }
}
