package dev.rondo;

import dev.rondo.term.Goals;
import dev.rondo.term.Sort;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import io.vavr.collection.List;

/** What an {@link InferenceContext} may assume, such as a function's where-clauses. Immutable. */
public final class Environment {
  /** Assumes nothing. */
  public static final Environment EMPTY = new Environment(List.empty());

  /** The parameters that its hypotheses speak of. */
  final List<Term> params;

  private final List<Term> hypotheses;

  /** Its hypotheses around a trivial goal, so that they are interned once. */
  private final Term implication;

  private Environment(List<Term> hypotheses) {
    this.hypotheses = hypotheses;
    this.implication = Goals.assuming(hypotheses, Goals.TRUE);
    this.params = Substitution.freeParams(implication);
  }

  /**
   * This environment with more hypotheses, as {@link Goals#assuming} takes them.
   *
   * @throws IllegalArgumentException if one is no goal
   */
  public Environment assuming(Iterable<Term> more) {
    for (Term hypothesis : more) {
      checkGoal(hypothesis);
    }
    return new Environment(hypotheses.appendAll(more));
  }

  /** This environment with more hypotheses. */
  public Environment assuming(Term... more) {
    return assuming(List.of(more));
  }

  /** Its hypotheses, in the order given. */
  public List<Term> hypotheses() {
    return hypotheses;
  }

  static void checkGoal(Term term) {
    if (term.sort() != Sort.GOAL) {
      throw new IllegalArgumentException("`" + term + "` is not a goal");
    }
  }

  Term around(Term goal) {
    return hypotheses.isEmpty() ? goal : implication.withArgs(implication.arg(0), goal);
  }

  @Override
  public String toString() {
    return hypotheses.mkString("{", ", ", "}");
  }
}
