package dev.rondo.term;

/** How subtyping of an argument carries over to the type that holds it. */
public enum Variance {
  /** In the same direction. */
  COVARIANT,
  /** In the opposite direction. */
  CONTRAVARIANT,
  /** Not at all: the arguments must be equal. */
  INVARIANT;

  /** The variance of a position that is {@code inner} within a position of this variance. */
  public Variance compose(Variance inner) {
    if (this == INVARIANT || inner == INVARIANT) {
      return INVARIANT;
    }
    return this == inner ? COVARIANT : CONTRAVARIANT;
  }
}
