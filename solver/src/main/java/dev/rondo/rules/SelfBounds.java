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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
    Symbol stated = predicate.owner() instanceof AssocType assoc ? assoc.aliasEq() : predicate;
    Facts bounds = boundsOf(self, stated);
    if (bounds == null) {
      return;
    }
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

  /** Instantiating a bound costs most, so only those that can lead to the predicate count. */
  private @Nullable Facts boundsOf(Term self, Symbol stated) {
    TypeDecl.Opaque opaque = self.kind() == Kind.DYN ? null : declarations.opaque(self.typeName());
    List<Term> bounds =
        (opaque == null ? self.args().tail() : opaque.bounds())
            .filter(bound -> mayImply(Terms.unquantified(bound.underBinder()).symbol(), stated));
    if (bounds.isEmpty()) {
      return null;
    } else if (opaque == null) {
      bounds = bounds.map(bound -> Terms.boundOn(self, bound));
    } else {
      Term alias = opaque.name().of(self.argArray());
      bounds = bounds.map(bound -> Terms.withRigid(Terms.partOf(self, bound), alias));
    }
    Origin origin = new Origin(opaque == null ? "dyn bound" : "opaque type bound", opaque);
    return Elaboration.ofSupertraits(declarations, sizeLimit, bounds, origin);
  }

  /** False only if they are atoms, and no chain of supertraits leads from one to the other. */
  private boolean mayImply(Symbol start, Symbol stated) {
    ArrayList<Symbol> reached = new ArrayList<>();
    Set<Symbol> seen = new HashSet<>();
    reached.add(start);
    for (int i = 0; i < reached.size(); i++) {
      Symbol next = reached.get(i);
      if (next.owner() == stated.owner() || !next.kind().isAtom()) {
        return true;
      } else if (next.owner() instanceof Trait trait) {
        for (Term whereClause : declarations.trait(trait).where()) {
          Term atom = Terms.unquantified(whereClause);
          if (atom.kind().isAtom() && Elaboration.isOnSelf(atom) && seen.add(atom.symbol())) {
            reached.add(atom.symbol());
          }
        }
      }
    }
    return false;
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
