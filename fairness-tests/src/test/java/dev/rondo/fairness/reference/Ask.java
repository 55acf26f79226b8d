package dev.rondo.fairness.reference;

import dev.rondo.infer.Bindings;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import io.vavr.collection.List;

/** A canonical goal under its hypotheses. */
record Ask(Term environment, Term goal) {
  /** Its variables, by number. */
  List<Term> variables() {
    return leaves(List.of(environment, goal), Kind.VARIABLE);
  }

  int universe() {
    return Math.max(environment.universe(), goal.universe());
  }

  /** All arguments are inputs but the value of an alias. */
  static List<Term> inputs(Term goal) {
    boolean valued = goal.kind() == Kind.ALIAS_EQ || goal.kind() == Kind.NORMALIZE;
    return valued ? goal.args().init() : goal.args();
  }

  boolean sameInputs(Value left, Value right) {
    int count = leaves(inputs(goal).prepend(environment), Kind.VARIABLE).size();
    return Bindings.agreeOn(
        count,
        Value.array(variables()),
        Value.array(left.bindings()),
        Value.array(right.bindings()));
  }

  boolean isOversized(int size) {
    return environment.arity() > size
        || exceeds(goal.args().appendAll(environment.args().flatMap(Term::args)), size);
  }

  static boolean exceeds(List<Term> terms, int size) {
    return terms.exists(term -> term.height() > size) || leaves(terms, Kind.VARIABLE).size() > size;
  }

  /** The distinct variables or placeholders, by first appearance. */
  static List<Term> leaves(List<Term> terms, Kind kind) {
    return terms
        .filter(term -> term.has(Term.VARIABLES | Term.PLACEHOLDERS))
        .flatMap(term -> term.kind() == kind ? List.of(term) : leaves(term.args(), kind))
        .distinct();
  }
}
