package dev.rondo;

import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.Map;

/**
 * A goal of an {@link InferenceContext} as one that the solver takes: {@code forall<parameters> {
 * exists<variables> { if (hypotheses) { goal } } }}. The parameters stay the host's own terms, so
 * answers and evidence need no translating back.
 *
 * @param term the closed goal
 * @param open the same without its quantifiers, in the context's variables
 * @param variables the context's variables, in the order of the answer's bindings
 */
record ClosedGoal(Term term, Term open, List<Term> variables) {
  private static final ClosedGoal OVERSIZED =
      new ClosedGoal(Goals.OVERSIZED, Goals.OVERSIZED, List.empty());

  /**
   * Closes a goal as its variables stand now.
   *
   * @param ownNames whether variables are named as the context prints them, or by position, which
   *     makes the term the same whenever they were made
   */
  static ClosedGoal of(Unknowns unknowns, Environment environment, Term goal, boolean ownNames) {
    Term open = opened(unknowns, environment, goal);
    if (open == Goals.OVERSIZED) {
      return OVERSIZED;
    } else if (!open.has(Term.VARIABLES)) {
      return new ClosedGoal(Goals.forall(paramsOf(environment, open), open), open, List.empty());
    }
    List<Term> variables = Unknowns.in(open);
    Map<Term, Term> standIns = new HashMap<>();
    for (Term variable : variables) {
      int position = standIns.size();
      String name = ownNames ? variable.toString() : "_" + position;
      standIns.put(variable, Variables.param(open.paramLimit() + position, variable.sort(), name));
    }
    Rewriter closing = Rewriter.ofLeaves(Term.VARIABLES, it -> standIns.getOrDefault(it, it));
    Term existential = Goals.exists(variables.map(closing::rewrite), closing.rewrite(open));
    return new ClosedGoal(Goals.forall(paramsOf(environment, open), existential), open, variables);
  }

  /** Throws what {@link #of} would. */
  static void check(Unknowns unknowns, Environment environment, Term goal) {
    var _ = paramsOf(environment, opened(unknowns, environment, goal));
  }

  private static Term opened(Unknowns unknowns, Environment environment, Term goal) {
    Environment.checkGoal(goal);
    // The goal's own quantifiers must not be taken for ours.
    boolean quantified = goal.kind() == Kind.FORALL || goal.kind() == Kind.EXISTS;
    Term body = quantified || goal.kind() == Kind.IMPLIES ? Goals.and(goal, Goals.TRUE) : goal;
    return unknowns.resolveOr(environment.around(body), Goals.OVERSIZED);
  }

  /** The environment's come first, so that all goals of a body share its canonical form. */
  private static List<Term> paramsOf(Environment environment, Term open) {
    if (!open.has(Term.PARAMS)) {
      return List.empty();
    }
    boolean asDeclared = open.kind() == Kind.IMPLIES && environment.around(open.arg(1)) == open;
    List<Term> own = Substitution.freeParams(asDeclared ? open.arg(1) : open);
    List<Term> params = environment.params.appendAll(own).distinct();
    Map<Integer, Term> byNumber = new HashMap<>();
    for (Term param : params) {
      Term other = byNumber.put(param.number(), param);
      if (other != null) {
        throw new IllegalArgumentException(
            "`" + other + "` and `" + param + "` have one number; take both from one Params");
      }
    }
    return params;
  }
}
