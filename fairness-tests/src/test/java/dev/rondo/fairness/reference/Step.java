package dev.rondo.fairness.reference;

import dev.rondo.infer.Clause;
import dev.rondo.infer.ClauseSource;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import io.vavr.collection.List;

/** One step of the rules: a goal's candidates, and what their results come to. */
final class Step {
  private static final Origin ITSELF = new Origin("itself", null);

  final Ask goal;
  final List<Candidate> candidates;
  private final int size;

  Step(Ask goal, ClauseSource source, int size) {
    this.goal = goal;
    this.size = size;
    List<Candidate> matching = clauses(source).flatMap(clause -> Candidate.of(goal, clause, size));
    List<Value> facts =
        matching
            .filter(it -> it.isFact() && !it.clause().isFallback())
            .map(fact -> fact.run((subgoal, weight, retries) -> null, false).result().get());
    this.candidates =
        matching.filter(
            it -> it.isFact() || !facts.exists(fact -> fact.dominates(it.headBindings())));
  }

  private List<Clause> clauses(ClauseSource source) {
    if (goal.isOversized(size)) {
      return List.of(Clause.forGoal(ITSELF, Goals.OVERSIZED));
    } else if (goal.goal().kind().isAtom()) {
      return List.of(source.clauses(Literal.of(goal.goal()), goal.environment()));
    } else if (!isNegation()) {
      return List.of(Clause.forGoal(ITSELF, goal.goal()));
    }
    return List.of(
        Clause.forGoal(ITSELF, goal.variables().isEmpty() ? goal.goal().arg(0) : Goals.AMBIGUOUS));
  }

  boolean isNegation() {
    return goal.goal().kind() == Kind.NOT;
  }

  /** The goal's answer, given the results of the candidates that were not cancelled. */
  Value answer(List<Candidate> finished, List<Value> results) {
    var split = finished.zip(results).partition(it -> !it._1().clause().isFallback());
    Value reduced = Value.or(goal, split._1().map(it -> it._2()), split._2().map(it -> it._2()));
    if (!isNegation()) {
      return reduced.within(size);
    }
    return switch (reduced.verdict()) {
      case YES -> Value.NO;
      case NO -> Value.YES;
      case MAYBE -> Value.maybe(List.empty(), reduced.causes());
    };
  }
}
