package dev.rondo;

import java.util.Locale;

/** Why an answer is {@code maybe}. Every cause but the first is an overflow. */
public enum Cause {
  /** Several solutions are possible, or too little is known to tell. */
  AMBIGUOUS,
  /** A goal or an answer outgrew {@link Limits#size}. */
  SIZE,
  /** The search outgrew {@link Limits#work}. */
  WORK,
  /** A cycle did not settle within {@link Limits#fixpoint}. */
  FIXPOINT;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
