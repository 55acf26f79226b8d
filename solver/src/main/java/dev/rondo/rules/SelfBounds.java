package dev.rondo.rules;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Origin;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.AssocType;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import java.util.Arrays;

/**
 * The rules that a {@code dyn} type or the rigid form of an opaque type gets from its bounds: it
 * has each of their traits and supertraits, and their bindings hold.
 */
final class SelfBounds {
  private final Declarations declarations;
  private final int sizeLimit;

  SelfBounds(Declarations declarations, int sizeLimit) {
    this.declarations = declarations;
    this.sizeLimit = sizeLimit;
  }

  /** Adds the clauses of a predicate whose self type is {@code self}. */
  void add(Symbol predicate, Term self, Clauses found) {
    Kind kind = predicate.kind();
    if (kind == Kind.FROM_ENV) {
      return;
    }
    Facts bounds = boundsOf(self);
    Symbol stated = predicate.owner() instanceof AssocType assoc ? assoc.aliasEq() : predicate;
    for (Fact fact : bounds.proving(stated)) {
      Term atom = predicate.apply(fact.head().argArray());
      boolean inherited = fact.parent() != null;
      if (kind == Kind.IMPLEMENTED || (kind == Kind.NORMALIZE && inherited)) {
        found.add(Clauses.of(fact.origin(), atom, conditionsOf(atom)));
      } else if (kind == Kind.ALIAS_EQ && !inherited) {
        found.add(Clause.of(fact.origin(), atom));
      }
    }
    if (bounds.isIncomplete(stated)) {
      found.add(Clauses.OVERSIZED);
    }
  }

  private Facts boundsOf(Term self) {
    if (self.kind() == Kind.DYN) {
      Origin origin = new Origin("dyn bound", null);
      return Elaboration.ofSupertraits(declarations, sizeLimit, Terms.boundsOf(self, self), origin);
    }
    TypeDecl.Opaque opaque = declarations.opaque(self.typeName());
    Term alias = opaque.name().of(self.argArray());
    List<Term> bounds =
        opaque.bounds().map(bound -> Terms.withRigid(Terms.partOf(self, bound), alias));
    Origin origin = new Origin("opaque type bound", opaque);
    return Elaboration.ofSupertraits(declarations, sizeLimit, bounds, origin);
  }

  /** The where-clauses of the atom's trait and, if it has one, of its associated type. */
  private List<Term> conditionsOf(Term atom) {
    Trait trait = atom.trait();
    Term[] args = atom.argArray();
    List<Term> conditions =
        declarations
            .trait(trait)
            .where()
            .filter(whereClause -> !leadsBack(Terms.unquantified(whereClause), trait))
            .map(
                where -> Terms.instantiate(where, Terms.traitArgs(trait, args), atom.paramLimit()));
    if (atom.kind() == Kind.IMPLEMENTED) {
      return conditions;
    }
    Term[] inputs = Arrays.copyOf(args, args.length - 1);
    List<Term> own = declarations.assoc(atom.assocType()).where();
    return conditions.appendAll(own.map(w -> Terms.instantiate(w, inputs, atom.paramLimit())));
  }

  /** A supertrait on a cycle is no condition, or the type would not have its own trait. */
  private boolean leadsBack(Term whereClause, Trait trait) {
    return Elaboration.isOnSelf(whereClause)
        && Elaboration.leadsTo(declarations, whereClause, trait);
  }
}
