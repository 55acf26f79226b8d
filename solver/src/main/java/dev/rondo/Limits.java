package dev.rondo;

/**
 * The bounds that make every search finite. They are part of an answer's meaning; time is not.
 *
 * @param size the most that a goal or answer may have of height, variables or hypotheses
 * @param work the most goals that a search may reach and still be exact
 * @param fixpoint how often the value of a cycle's member may change
 */
public record Limits(int size, int work, int fixpoint) {
  /** The highest size limit. Terms are walked recursively, so one near it needs a large stack. */
  public static final int MAX_SIZE = 16_384;

  /** Size 1,024, work 250,000 and fixpoint 64. */
  public static final Limits DEFAULT = new Limits(1024, 250_000, 64);

  /**
   * Checks the ranges.
   *
   * @throws IllegalArgumentException if a limit is out of range
   */
  public Limits {
    if (size < 1 || size > MAX_SIZE) {
      throw new IllegalArgumentException("the size limit must be from 1 to " + MAX_SIZE);
    }
    if (work < 0 || fixpoint < 0) {
      throw new IllegalArgumentException("the work and fixpoint limits cannot be negative");
    }
  }

  /** These limits with another size. */
  public Limits withSize(int size) {
    return new Limits(size, work, fixpoint);
  }

  /** These limits with another amount of work. */
  public Limits withWork(int work) {
    return new Limits(size, work, fixpoint);
  }

  /** These limits with another number of changes. */
  public Limits withFixpoint(int fixpoint) {
    return new Limits(size, work, fixpoint);
  }
}
