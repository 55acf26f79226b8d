package dev.rondo.runtime.workers;

import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** How many workers there are, where they run and how they share work. It is immutable. */
public final class Workers {
  /** The most workers that there can be. */
  public static final int MOST = 1024;

  /** The caller's thread alone. */
  public static final Workers ONE = new Workers(1, null, null, null);

  private final int count;
  private final @Nullable Strategy strategy;
  final @Nullable Executor executor;
  final @Nullable Long simulationSeed;

  private Workers(
      int count, @Nullable Strategy strategy, @Nullable Executor executor, @Nullable Long seed) {
    this.count = count;
    this.strategy = strategy;
    this.executor = executor;
    this.simulationSeed = seed;
  }

  /**
   * The caller's thread and {@code count - 1} of Rondo's own, started when first needed.
   *
   * @throws IllegalArgumentException unless the count is from 1 to {@link #MOST}
   */
  public static Workers of(int count) {
    if (count < 1 || count > MOST) {
      throw new IllegalArgumentException("the number of workers must be from 1 to " + MOST);
    }
    return new Workers(count, null, null, null);
  }

  /** How many there are, the caller's thread included. */
  public int count() {
    return count;
  }

  /** What an idle worker takes; {@code split-eager} unless another was given. */
  public Strategy strategy() {
    return strategy != null ? strategy : new EagerSplit();
  }

  /** These workers with another strategy. */
  public Workers withStrategy(Strategy strategy) {
    return new Workers(count, strategy, executor, simulationSeed);
  }

  /** These workers on the host's threads. If those are busy or refuse, the caller does it all. */
  public Workers on(Executor executor) {
    return new Workers(count, strategy, executor, null);
  }

  /** These workers taking turns on the caller's thread, in an order that the seed fixes. */
  public Workers simulated(long seed) {
    return new Workers(count, strategy, null, seed);
  }
}
