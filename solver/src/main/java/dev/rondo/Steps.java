package dev.rondo;

import dev.rondo.Explanation.Candidate;
import dev.rondo.Explanation.Step;
import dev.rondo.infer.Origin;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.RuleDecl;
import dev.rondo.search.Goal;
import dev.rondo.search.Result;
import dev.rondo.search.Trial;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Term;
import io.vavr.collection.List;

/** Makes the parts of an {@link Explanation}, with placeholders under the host's own names. */
final class Steps {
  /** For a goal beneath a clause's own {@code forall}, whose placeholders have no names. */
  static final Steps UNNAMED = new Steps(List.empty());

  /** The proof of a negation, which is only that its goal fails. */
  static final List<Candidate> NEGATION =
      List.of(new Candidate("negation", null, List.empty(), List.empty()));

  private final Rewriter naming;

  /** The placeholders of universes 1, 2 and so on are these parameters. */
  Steps(List<Term> universals) {
    Term[] params = universals.toJavaArray(Term[]::new);
    naming =
        Rewriter.ofLeaves(
            params.length == 0 ? 0 : Term.PLACEHOLDERS,
            it -> it.universe() <= params.length ? params[it.universe() - 1] : it);
  }

  Steps beneath(Trial.Premise premise) {
    return premise.hasOwnPlaceholders() ? UNNAMED : this;
  }

  Step step(Goal goal, Result result) {
    Verdict verdict =
        result == Result.NO ? Verdict.NO : result.isYes() ? Verdict.YES : Verdict.MAYBE;
    return new Step(naming.rewrite(goal.term()), verdict, Question.causesOf(result.causes()));
  }

  Candidate candidate(Trial trial, Iterable<Step> premises) {
    Origin origin = trial.clause().origin();
    Object source = origin.source();
    List<Term> params =
        source instanceof ImplDecl impl
            ? impl.params()
            : source instanceof RuleDecl rule ? rule.params() : List.empty();
    return new Candidate(
        origin.rule(),
        source instanceof Term hypothesis ? naming.rewrite(hypothesis) : source,
        List.of(trial.valuesOf(params.toJavaArray(Term[]::new))).map(naming::rewrite),
        List.ofAll(premises));
  }
}
