package dev.rondo.check;

/** The checks, in the order in which their violations are reported. */
public enum Stage {
  /** An impl must belong to the crate of its trait or of one of its types. */
  ORPHAN,
  /** Two impls must not apply to the same types, unless one specializes the other. */
  OVERLAP,
  /** An item must meet the bounds of whatever it uses. */
  WELL_FORMEDNESS
}
