package dev.rondo.runtime;

import java.util.function.Supplier;

/**
 * How a coordinator shares out its polls.
 *
 * @param policy makes the policy of each coordinator that has a choice to make
 * @param quantum the units of work that one poll may {@linkplain Coordinator#spend spend}
 * @param roundBound the most jobs that one round polls
 */
public record Schedule(Supplier<Policy> policy, int quantum, int roundBound) {
  /** The {@linkplain Policies#fair fair} policy, a quantum of 1,024 and rounds of 8. */
  public static final Schedule DEFAULT = new Schedule(Policies.named("fair", 0), 1024, 8);

  /**
   * Checks the ranges.
   *
   * @throws IllegalArgumentException if a number is below 1
   */
  public Schedule {
    if (quantum < 1 || roundBound < 1) {
      throw new IllegalArgumentException("the quantum and the round bound must be at least 1");
    }
  }

  /** This schedule with another policy. */
  public Schedule withPolicy(Supplier<Policy> policy) {
    return new Schedule(policy, quantum, roundBound);
  }

  /** This schedule with another quantum. */
  public Schedule withQuantum(int quantum) {
    return new Schedule(policy, quantum, roundBound);
  }

  /** This schedule with another bound on a round. */
  public Schedule withRoundBound(int roundBound) {
    return new Schedule(policy, quantum, roundBound);
  }
}
