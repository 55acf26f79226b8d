package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.ClauseIndex;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.program.TraitDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Objects;

/**
 * The rules that come from {@code type X: Bounds where Xs}, for a projection P of {@code T: Tr}.
 *
 * <pre>
 * P!: Bound      :- Xs
 * env(P: Bound)  :- FromEnv(T: Tr), Xs      and all that this implies in turn
 * </pre>
 *
 * <p>{@code type X: Tr} makes the second rule endless, so it is applied only to the projections in
 * the goal and to those of the assumed bounds themselves.
 */
final class AssocBounds {
  private final Declarations declarations;
  private final Definitions definitions;
  private final RigidForms rigidForms;

  /** An associated type of an assumed bound. */
  static final class Assumed {
    final Term bound;

    /** Its projection, in terms of its parameters. */
    final Term declared;

    /** The same of the bound's arguments. */
    final Term projection;

    final Facts implied;

    /** Set once it is known to stay rigid, if all that it implies is about itself. */
    boolean boundsOnlyItself;

    Assumed(Term bound, Term declared, Facts implied) {
      this.bound = bound;
      this.declared = declared;
      this.projection = instanceFor(bound, declared);
      this.implied = implied;
    }
  }

  AssocBounds(Declarations declarations, Definitions definitions, RigidForms rigidForms) {
    this.declarations = declarations;
    this.definitions = definitions;
    this.rigidForms = rigidForms;
  }

  /**
   * The bounds to which the second rule applies. A where-clause of the trait on its own associated
   * type is one of them if it leads back to the trait, and so is just as endless.
   */
  static List<Term> of(Declarations declarations, TraitDecl trait, TraitDecl.Assoc assoc) {
    Term projection = assoc.name().of(Terms.array(assoc.params()));
    return trait
        .where()
        .filter(where -> Terms.unquantified(where).kind() == Kind.IMPLEMENTED)
        .filter(where -> Terms.unquantified(where).arg(0) == projection)
        .filter(where -> Elaboration.leadsTo(declarations, where, trait.name()))
        .prependAll(assoc.bounds());
  }

  /** The second rule and its consequences, in terms of the associated type's parameters. */
  static Facts elaborate(Declarations declarations, AssocType name, int sizeLimit) {
    TraitDecl trait = declarations.trait(name.trait());
    TraitDecl.Assoc assoc = trait.assoc(name);
    Term traitAssumed = trait.name().fromEnv().apply(Terms.array(trait.params()));
    Term condition = Goals.and(assoc.where().prepend(traitAssumed));
    Elaboration elaboration = Elaboration.ofAllBounds(declarations, sizeLimit, name.arity());
    Origin origin = new Origin("associated type bound", trait);
    of(declarations, trait, assoc)
        .forEach(bound -> elaboration.assume(Goals.assumed(bound), condition, origin));
    return elaboration.close();
  }

  /** Adds the first rule for a goal whose self type is a rigid projection. */
  void addDeclared(Symbol predicate, Term rigid, Clauses found) {
    TraitDecl trait = declarations.trait(rigid.trait());
    TraitDecl.Assoc assoc = trait.assoc(rigid.assocType());
    for (Term bound : assoc.bounds()) {
      Term head = Terms.unquantified(bound);
      if (head.symbol().equals(predicate)) {
        Origin origin = new Origin("associated type bound", trait);
        Fact fact = new Fact(head, Goals.and(assoc.where()), origin, null);
        found.add(about(rigid, fact).toClause(predicate));
      }
    }
  }

  /** Adds the second rule for each projection that is an argument or the self type of one. */
  void addImpliedByGoal(Literal goal, Clauses found) {
    Symbol predicate = goal.symbol();
    for (int i = 0; goal.has(Term.ALIASES | Term.RIGID_PROJECTIONS) && i < goal.arity(); i++) {
      Term arg = goal.arg(i);
      for (Term type = arg; isProjection(type); type = type.arg(0)) {
        Facts all = definitions.impliedByBoundsOf(type.assocType());
        for (Fact implied : proving(all, predicate, found)) {
          // A fact about a projection itself is of no use to a projection of it.
          if (type == arg || !isAbout(type.assocType(), implied)) {
            found.add(about(type, implied).toClause(predicate));
          }
        }
      }
    }
  }

  /** Adds the second rule for the projections of assumed bounds, which the goal need not name. */
  void addImpliedByHypotheses(Literal goal, Assumptions assumed, Clauses found) {
    Symbol predicate = goal.symbol();
    boolean isBoundOnKnownType = Terms.isBound(predicate) && goal.first().kind() != Kind.VARIABLE;
    for (Assumed each : projectionsOf(assumed)) {
      if (isBoundOnKnownType && each.boundsOnlyItself) {
        continue;
      }
      Term bound = each.bound;
      List<Fact> facts = proving(each.implied, predicate, found);
      for (; !facts.isEmpty(); facts = facts.tail()) {
        Fact implied = facts.head();
        if (!isAbout(each.declared.assocType(), implied)
            || mayEqual(implied.head().arg(0), each, goal.first(), predicate, assumed)) {
          found.add(implied.map(term -> instanceFor(bound, term)).toClause(predicate));
        }
      }
    }
  }

  private Assumed[] projectionsOf(Assumptions assumed) {
    Assumed[] known = assumed.projections;
    if (known == null) {
      ArrayList<Assumed> all = new ArrayList<>();
      for (Fact bound : assumed.withBoundedTypes) {
        for (TraitDecl.Assoc assoc : declarations.trait(bound.head().trait()).assocTypes()) {
          Term declared = assoc.name().of(Terms.array(assoc.params()));
          Facts implied = definitions.impliedByBoundsOf(assoc.name());
          all.add(new Assumed(bound.head(), declared, implied));
        }
      }
      known = all.toArray(new Assumed[0]);
      assumed.projections = known;
    }
    return known;
  }

  private static Term instanceFor(Term bound, Term declared) {
    return Terms.instantiate(declared, bound.argArray(), bound.paramLimit());
  }

  private static List<Fact> proving(Facts implied, Symbol predicate, Clauses found) {
    if (implied.isIncomplete(predicate)) {
      found.add(Clauses.OVERSIZED);
    }
    return implied.proving(predicate);
  }

  /**
   * Whether a hypothesis or an impl could equate an assumed bound's projection with a type. Impls
   * do not count for an equation: the impl that gives the projection its value answers that
   * equation itself.
   */
  private boolean mayEqual(
      Term declared, Assumed of, Term type, Symbol predicate, Assumptions assumed) {
    if (type.kind() == Kind.VARIABLE) {
      return true;
    } else if (declared == of.declared
        && Terms.isBound(predicate)
        && rigidForms.of(of.projection, assumed) != null) {
      of.boundsOnlyItself = of.implied.isAllAbout(declared);
      return false;
    }
    AssocType name = declared.assocType();
    Term[] sides = new Term[declared.arity() + 1];
    for (int i = 0; i < declared.arity(); i++) {
      sides[i] = instanceFor(of.bound, declared.arg(i));
    }
    sides[declared.arity()] = type;
    Literal equation = Literal.of(name.aliasEq(), sides);
    if (!assumed.matching(equation).isEmpty()) {
      return true;
    }
    if (predicate.kind() != Kind.ALIAS_EQ) {
      for (Clause clause : definitions.of(name.normalize()).written(equation)) {
        if (ClauseIndex.mayMatch(Objects.requireNonNull(clause.headLiteral()), equation)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the self type of a declared fact is the associated type's own projection. */
  private static boolean isAbout(AssocType name, Fact declared) {
    Term self = declared.head().arg(0);
    return self.kind() == Kind.PROJECTION && self.assocType() == name && self.height() == 2;
  }

  /** A declared fact as it is for one projection, in the form in which the goal has it. */
  private static Fact about(Term projection, Fact declared) {
    Term[] args = projection.argArray();
    Fact fact = declared.map(term -> Terms.instantiate(term, args, 0));
    if (projection.kind() == Kind.PROJECTION) {
      return fact;
    }
    Term alias = projection.assocType().of(args);
    return fact.map(term -> Terms.withRigid(term, alias));
  }

  private static boolean isProjection(Term type) {
    return type.kind() == Kind.PROJECTION || type.kind() == Kind.RIGID_PROJECTION;
  }
}
