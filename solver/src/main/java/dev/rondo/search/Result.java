package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.term.Term;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The answer to a canonical goal, in terms of that goal's variables. Its arrays never change. */
public final class Result {
  /** The bits of {@link #causes}. */
  public static final int AMBIGUOUS = 1;

  public static final int SIZE = 2;
  public static final int WORK = 4;
  public static final int FIXPOINT = 8;

  /** The only {@code no}. */
  public static final Result NO = new Result(Bindings.NONE, Bindings.NONE, 0);

  /** The only {@code yes} with neither bindings nor a residual. */
  public static final Result YES = new Result(Bindings.NONE, Bindings.NONE, 0);

  private final Term[] bindings;
  private final Term[] residual;
  private final int causes;

  private Result(Term[] bindings, Term[] residual, int causes) {
    this.bindings = bindings;
    this.residual = residual;
    this.causes = causes;
  }

  static Result yes(Term[] bindings, Term[] residual) {
    return bindings.length + residual.length == 0 ? YES : new Result(bindings, residual, 0);
  }

  static Result maybe(Term[] hints, int causes) {
    return new Result(hints, Bindings.NONE, causes);
  }

  /** {@code maybe} without hints. */
  static Result maybe(int causes) {
    return maybe(Bindings.NONE, causes);
  }

  /** The bindings of a {@code yes} or the hints of a {@code maybe}: see {@link Bindings}. */
  public Term[] bindings() {
    return bindings;
  }

  public Term[] residual() {
    return residual;
  }

  /** Zero unless it is {@code maybe}. */
  public int causes() {
    return causes;
  }

  public boolean isYes() {
    return causes == 0 && this != NO;
  }

  public boolean isOverflow() {
    return (causes & ~AMBIGUOUS) != 0;
  }

  /** Whether it settles all that these bindings cover, so that no other result there matters. */
  boolean dominates(Term[] others) {
    return isYes() && residual.length == 0 && Bindings.generalizes(bindings, others);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Result result
            && this != NO
            && result != NO
            && causes == result.causes
            && Arrays.equals(bindings, result.bindings)
            && Arrays.equals(residual, result.residual));
  }

  @Override
  public int hashCode() {
    return (Arrays.hashCode(bindings) * 31 + Arrays.hashCode(residual)) * 31 + causes;
  }

  @Override
  public String toString() {
    if (this == NO) {
      return "no";
    }
    StringBuilder text = new StringBuilder(causes == 0 ? "yes" : "maybe");
    String[] names = {"ambiguous", "size", "work", "fixpoint"};
    for (int bit = 0; bit < names.length; bit++) {
      if ((causes >> bit & 1) != 0) {
        text.append((causes & ((1 << bit) - 1)) == 0 ? "(" : ", ").append(names[bit]);
      }
    }
    text.append(causes == 0 ? "" : ")");
    text.append(bindings.length == 0 ? "" : " " + Arrays.toString(bindings));
    return text + (residual.length == 0 ? "" : " where " + Arrays.toString(residual));
  }
}
