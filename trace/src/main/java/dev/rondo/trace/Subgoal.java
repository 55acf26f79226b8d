package dev.rondo.trace;

import dev.rondo.infer.Literal;
import dev.rondo.search.Goal;
import dev.rondo.term.Goals;
import dev.rondo.term.Term;
import org.jspecify.annotations.Nullable;

/** A canonical goal with its hypotheses. Equal goals are equal, in any run of one trace. */
public final class Subgoal {
  final Term environment;
  final Literal parts;
  private final int hash;

  /** Its number in the file that is being written, and the mark of the numbering that gave it. */
  int number;

  @Nullable Object numbering;

  /** Keeps the parts, since making a term of them would cost more than most frames do. */
  Subgoal(Term environment, Literal parts) {
    this(environment, parts, Goal.hash(environment, parts));
  }

  private Subgoal(Term environment, Literal parts, int hash) {
    this.environment = environment;
    this.parts = parts;
    this.hash = hash;
  }

  static Subgoal of(Goal goal) {
    return new Subgoal(goal.environment(), goal.copy(), goal.hashCode());
  }

  /** The goal without its hypotheses. */
  public Term term() {
    return parts.term();
  }

  /** The goal under its hypotheses, if it has any. */
  public Term withHypotheses() {
    return environment == Goals.TRUE ? term() : Goals.implies(environment.args(), term());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Subgoal goal
        && environment == goal.environment
        && parts.symbol() == goal.parts.symbol()
        && parts.hasArgsOf(goal.parts);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** {@link #withHypotheses} in source syntax. */
  @Override
  public String toString() {
    return withHypotheses().toString();
  }
}
