package dev.rondo.runtime;

import java.util.List;
import java.util.function.Supplier;

/** The built-in policies. Each is fair: see {@link #waitingBound}. */
public final class Policies {
  /** The names that {@link #named} knows. */
  public static final List<String> NAMES = List.of("fair", "fifo", "lifo", "random");

  private Policies() {}

  /** Draining jobs first, then mandatory ones, then the least speculative; in turn within each. */
  public static Policy fair() {
    return aged(new RankedPolicy());
  }

  /** The job that has waited longest. */
  public static Policy fifo() {
    return new QueuePolicy(false);
  }

  /** The job that became runnable last. */
  public static Policy lifo() {
    return aged(new QueuePolicy(true));
  }

  /** Any job, with equal chances. */
  public static Policy random(long seed) {
    return aged(new RandomPolicy(seed));
  }

  /** {@code policy}, except that every eighth poll goes to the job that has waited longest. */
  public static Policy aged(Policy policy) {
    return new AgedPolicy(policy);
  }

  /**
   * Under a built-in or {@linkplain #aged aged} policy, a job that is runnable at the start of a
   * round is polled within this many polls, whatever the priorities.
   *
   * @param runnableAhead how many other jobs were runnable before it
   */
  public static long waitingBound(int runnableAhead) {
    return AgedPolicy.PERIOD * (runnableAhead + 1L);
  }

  /**
   * Makes instances of the policy with one of the {@link #NAMES}.
   *
   * @throws IllegalArgumentException for any other name
   */
  public static Supplier<Policy> named(String name, long seed) {
    return new Named(name, seed);
  }

  /** A built-in policy, in a form that can be written down. */
  public record Named(String name, long seed) implements Supplier<Policy> {
    /**
     * Checks the name.
     *
     * @throws IllegalArgumentException unless it is one of the {@link #NAMES}
     */
    public Named {
      if (!NAMES.contains(name)) {
        throw new IllegalArgumentException(
            "unknown policy `" + name + "`; expected one of " + String.join(", ", NAMES));
      }
    }

    @Override
    public Policy get() {
      return switch (name) {
        case "fifo" -> fifo();
        case "lifo" -> lifo();
        case "random" -> random(seed);
        default -> fair();
      };
    }
  }
}
