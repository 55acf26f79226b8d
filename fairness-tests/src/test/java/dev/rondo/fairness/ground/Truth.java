package dev.rondo.fairness.ground;

/** What the ground model knows of a goal. It is unknown if it turns on types beyond the model. */
public enum Truth {
  TRUE,
  UNKNOWN,
  FALSE
}
