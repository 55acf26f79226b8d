package dev.rondo.runtime;

/** The value of a task that has nothing to say. */
public enum Unit {
  /** The only value. */
  UNIT
}
