package dev.rondo.check;

import dev.rondo.Answer;
import dev.rondo.Solver;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import io.vavr.collection.List;

/**
 * The inside of an item: goals are asked for all values of its parameters, with its assumptions.
 *
 * @param assumed where-clauses and other hypotheses
 */
record Scope(Solver solver, List<Term> params, List<Term> assumed) {
  /** This scope with further parameters and assumptions. */
  Scope inner(List<Term> ownParams, List<Term> ownAssumed) {
    return new Scope(solver, params.appendAll(ownParams), assumed.appendAll(ownAssumed));
  }

  Answer ask(Term goal) {
    Term inside = assumed.isEmpty() ? goal : Goals.assuming(assumed, goal);
    return solver.solve(Goals.forall(params, inside));
  }

  boolean proves(Term goal) {
    return ask(goal).isYes();
  }
}
