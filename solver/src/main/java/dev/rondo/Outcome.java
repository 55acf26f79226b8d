package dev.rondo;

import dev.rondo.term.Term;
import io.vavr.collection.List;

/**
 * Where an {@link InferenceContext} stood when nothing was left to do. Each list is sorted by the
 * structure of its terms, in which bound variables are replaced by their values.
 *
 * @param <T> the host's tags
 * @param proved the obligations that hold, if the residuals do
 * @param failed those that cannot hold
 * @param ambiguous those that stay undecided
 * @param residuals the outlives constraints that are left to the host
 * @param waitingTasks the labels of host tasks that still wait for a variable or an obligation
 */
public record Outcome<T>(
    List<Entry<T>> proved,
    List<Entry<T>> failed,
    List<Entry<T>> ambiguous,
    List<Residual<T>> residuals,
    List<Object> waitingTasks) {

  /**
   * An obligation as it stood.
   *
   * @param <T> the host's tags
   * @param obligation the handle to {@linkplain InferenceContext#explain explain} it by
   * @param goal its goal
   * @param stalledOn if it is undecided, the variables whose binding would wake it
   * @param causes if it is undecided, why
   */
  public record Entry<T>(
      Obligation<T> obligation, Term goal, List<Term> stalledOn, List<Cause> causes) {
    /** The host's own tag for it. */
    public T tag() {
      return obligation.tag();
    }
  }

  /**
   * An outlives constraint.
   *
   * @param <T> the host's tags
   * @param constraint the goal {@code longer: shorter}
   * @param tag the tag of the obligation or unification that needs it
   */
  public record Residual<T>(Term constraint, T tag) {}

  /** Whether every obligation is proved. */
  public boolean isProved() {
    return failed.isEmpty() && ambiguous.isEmpty();
  }
}
