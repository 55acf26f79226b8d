package dev.rondo;

import dev.rondo.term.Term;
import io.vavr.collection.List;
import io.vavr.collection.Map;

/**
 * What a goal comes to: a pure function of the program, the goal and the {@link Limits}.
 *
 * @param verdict whether the goal holds
 * @param bindings the values of the goal's leading {@code exists} variables, by name and in order:
 *     hints for {@code maybe}, none for {@code no}. Open variables are numbered by first appearance
 * @param residual the outlives constraints that a {@code yes} leaves to the host, sorted
 * @param causes why it is {@code maybe}, in the order of {@link Cause}
 */
public record Answer(
    Verdict verdict, Map<String, Term> bindings, List<Term> residual, List<Cause> causes) {
  /** Whether the verdict is {@code yes}. */
  public boolean isYes() {
    return verdict == Verdict.YES;
  }

  /** Whether the verdict is {@code no}. */
  public boolean isNo() {
    return verdict == Verdict.NO;
  }

  /** Whether it is {@code maybe} because a limit was reached. */
  public boolean isOverflow() {
    return causes.exists(cause -> cause != Cause.AMBIGUOUS);
  }

  /** For example {@code yes: T = u32 where 'a: 'b}, or {@code maybe(ambiguous): T = Vec<_0>}. */
  @Override
  public String toString() {
    return verdict
        + (causes.isEmpty() ? "" : causes.mkString("(", ", ", ")"))
        + (bindings.isEmpty()
            ? ""
            : bindings.toList().map(pair -> pair._1() + " = " + pair._2()).mkString(": ", ", ", ""))
        + (residual.isEmpty() ? "" : residual.mkString(" where ", ", ", ""));
  }
}
