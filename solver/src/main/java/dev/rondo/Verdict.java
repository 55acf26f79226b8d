package dev.rondo;

import java.util.Locale;

/** Whether a goal holds. */
public enum Verdict {
  /** It holds exactly when the answer's bindings and residual do. */
  YES,
  /** Every solution, if there is any, is an instance of the answer's bindings. */
  MAYBE,
  /** No instance of it holds. */
  NO;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
