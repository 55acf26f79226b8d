package dev.rondo.term;

/** What a term stands for, and so what a variable may be bound to. */
public enum Sort {
  /** Any type. */
  TYPE,
  /** An integer type. */
  INTEGER,
  /** A floating-point type. */
  FLOAT,
  /** A lifetime. */
  LIFETIME,
  /** A {@code usize} constant. */
  CONST,
  /** A goal or a clause. */
  GOAL;

  /** Whether this is {@link #TYPE} or one of its two restrictions. */
  public boolean isType() {
    return this == TYPE || this == INTEGER || this == FLOAT;
  }

  /** Whether a variable of this sort may stand for a term of sort {@code other}. */
  public boolean admits(Sort other) {
    return this == other || (this == TYPE && other.isType());
  }
}
