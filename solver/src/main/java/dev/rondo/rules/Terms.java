package dev.rondo.rules;

import dev.rondo.term.Binders;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Substitution;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Small operations on terms that several rules share. */
final class Terms {
  private Terms() {}

  static Term[] array(List<Term> terms) {
    Term[] array = new Term[terms.length()];
    int next = 0;
    for (List<Term> rest = terms; !rest.isEmpty(); rest = rest.tail()) {
      array[next++] = rest.head();
    }
    return array;
  }

  static Term[] conjuncts(Term goal) {
    return goal.kind() == Kind.AND ? goal.argArray() : new Term[] {goal};
  }

  /** The atom or outlives goal of a where-clause, with its quantified parameters left free. */
  static Term unquantified(Term whereClause) {
    return whereClause.kind() == Kind.FORALL ? unquantified(whereClause.lastArg()) : whereClause;
  }

  /** Whether a predicate says that a type has a trait, or is assumed to. */
  static boolean isBound(Symbol predicate) {
    return predicate.kind() == Kind.IMPLEMENTED || predicate.kind() == Kind.FROM_ENV;
  }

  static Term withSelf(Term atom, Term self) {
    Term[] args = atom.argArray();
    args[0] = self;
    return atom.withArgs(args);
  }

  /** The arguments of an atom or projection that belong to its trait. */
  static Term[] traitArgs(Trait trait, Term[] args) {
    return Arrays.copyOf(args, trait.arity());
  }

  /** A part of the declaration of {@code type}, as it is for that type's arguments. */
  static Term partOf(Term type, Term declared) {
    return Substitution.instantiate(declared, type.argArray());
  }

  /** {@link #partOf} for each of several. */
  static Term[] partsOf(Term type, List<Term> declared) {
    Term[] parts = array(declared);
    Term[] args = type.argArray();
    for (int i = 0; i < parts.length; i++) {
      parts[i] = Substitution.instantiate(parts[i], args);
    }
    return parts;
  }

  /** Replaces the first parameters by {@code args} and moves the rest up to {@code firstFree}. */
  static Term instantiate(Term declared, Term[] args, int firstFree) {
    if (declared.kind() == Kind.PARAM && declared.number() < args.length) {
      return args[declared.number()];
    }
    return mapParams(
        declared,
        param ->
            param.number() < args.length
                ? args[param.number()]
                : Variables.renumbered(param, param.number() - args.length + firstFree));
  }

  /** Numbers the parameters from {@code first} up by first appearance. */
  static Term renumbered(Term term, int first) {
    Map<Integer, Integer> numbers = new HashMap<>();
    return mapParams(
        term,
        param ->
            param.number() < first
                ? param
                : Variables.renumbered(
                    param, numbers.computeIfAbsent(param.number(), n -> first + numbers.size())));
  }

  /** The term with {@code alias} replaced by its rigid form wherever it occurs. */
  static Term withRigid(Term term, Term alias) {
    return new Rewriter(Term.ALIASES) {
      @Override
      protected Term visit(Term part) {
        return part == alias ? Types.rigid(alias) : rewriteArgs(part);
      }
    }.rewrite(term);
  }

  /** The body of a binder over new parameters, numbered from 0. Other terms are left alone. */
  static Term opened(Term term) {
    int[] next = {0};
    return Binders.open(term, sort -> Variables.param(next[0]++, sort, "'r" + next[0]));
  }

  /** The bounds of a {@code dyn} type as where-clauses on {@code self}. */
  static List<Term> boundsOf(Term dyn, Term self) {
    return dyn.args().tail().map(bound -> boundOn(self, bound));
  }

  /** One of them. */
  static Term boundOn(Term self, Term ofDyn) {
    Term bound = withSelf(opened(ofDyn), self);
    return Goals.forall(Substitution.freeParams(bound), bound);
  }

  private static Term mapParams(Term term, UnaryOperator<Term> change) {
    return Rewriter.ofLeaves(Term.PARAMS, change).rewrite(term);
  }
}
