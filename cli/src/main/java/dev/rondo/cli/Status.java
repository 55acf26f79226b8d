package dev.rondo.cli;

/** The exit statuses. Of several outcomes the highest counts. */
final class Status {
  /** Every goal got an answer, {@code no} included. */
  static final int OK = 0;

  /** A check, a fuzz run, a replay or a diff found a fault. */
  static final int FAULT = 1;

  /** The input was unusable, or time ran out. */
  static final int UNUSABLE = 2;

  /** Rondo itself failed. */
  static final int BUG = 70;

  private Status() {}
}
