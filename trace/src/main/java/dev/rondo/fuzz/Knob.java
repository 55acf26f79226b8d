package dev.rondo.fuzz;

import dev.rondo.Options;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Strategies;
import io.vavr.collection.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** What a {@link Trial} can vary besides the policy. */
public enum Knob {
  /** Seeds the policy, the workers' turns and every shuffle. */
  SEED(0, Integer.MAX_VALUE, 0),
  /** The work of one poll. */
  QUANTUM(1, Integer.MAX_VALUE, Schedule.DEFAULT.quantum(), 1, 1, 1, 2, 3, 5, 16, 1 << 20),
  /** The polls of one round. */
  ROUND(1, Integer.MAX_VALUE, Schedule.DEFAULT.roundBound(), 1, 1, 2, 3, 1 << 20),
  /** The capacity of the cache: 0 is always cold, and a small one is evicted. */
  CACHE(0, Integer.MAX_VALUE, Options.DEFAULT.cacheCapacity(), 0, 8, 30),
  /** If 1, the goals are asked in a shuffled order. */
  REORDER(0, 1, 0, 1),
  /** If 1, impls, rules and where-clauses are shuffled. */
  SHUFFLE(0, 1, 0, 1),
  /** How often every goal is asked, so that later passes find the cache warm. */
  PASSES(1, 64, 1, 2),
  /** If 1, the host replies late, from another thread. */
  LATE(0, 1, 0, 1),
  /** How many threads share the solver, each asking every goal. */
  THREADS(1, 64, 1, 2, 3),
  /** How many workers there are. They take turns on the asking thread, as the seed says. */
  WORKERS(1, 64, 1, 2, 2, 3, 4, 8),
  /** The workers' strategy, by its place in {@link Strategies#names}. Text has the name. */
  STRATEGY(0, Strategies.names().size() - 1, 0),
  /** If 1, the goals are one batch for the workers, unless a {@link Subject} is in front. */
  BATCH(0, 1, 0, 1),
  /**
   * If 1, queries are stepped in turns and some cancelled, unless a {@link Subject} is in front.
   */
  INTERLEAVE(0, 1, 0, 1);

  private final int least;
  private final int most;
  final int usual;

  /** The values that random trials draw on; if there are none, any value. */
  @SuppressWarnings("ImmutableEnumChecker") // Vavr's lists are immutable.
  private final List<Integer> unusual;

  Knob(int least, int most, int usual, int... unusual) {
    this.least = least;
    this.most = most;
    this.usual = usual;
    this.unusual = List.ofAll(unusual);
  }

  /** A value for a random trial. */
  int draw(SplittableRandom random) {
    if (random.nextInt(100) >= percentVaried()) {
      return usual;
    }
    return unusual.isEmpty()
        ? (int) random.nextLong(least, Math.min(most + 1L, 1_000_000))
        : unusual.get(random.nextInt(unusual.size()));
  }

  /** Threads are slow to start, and what they find is hard to replay, so they are rarer. */
  private int percentVaried() {
    return switch (this) {
      case SEED, STRATEGY -> 100;
      case QUANTUM -> 90;
      case ROUND, REORDER, SHUFFLE -> 60;
      case CACHE, PASSES, WORKERS, BATCH, INTERLEAVE -> 35;
      case LATE, THREADS -> 8;
    };
  }

  /** Whether it would make a difference to a trial. A stepped query uses no other worker. */
  boolean appliesTo(Trial trial) {
    return switch (this) {
      case STRATEGY, BATCH -> trial.get(WORKERS) > 1;
      case INTERLEAVE -> trial.get(WORKERS) == 1;
      default -> true;
    };
  }

  void check(int value) {
    if (value < least || value > most) {
      throw new IllegalArgumentException("`" + this + "` must be from " + least + " to " + most);
    }
  }

  String write(int value) {
    return this == STRATEGY ? Strategies.names().get(value) : Integer.toString(value);
  }

  int read(String text) {
    if (this == STRATEGY) {
      return Trial.find("strategy", text, List.ofAll(Strategies.names()));
    }
    try {
      return Integer.parseInt(text);
    } catch (NumberFormatException notANumber) {
      throw new IllegalArgumentException("expected `" + this + "=` and a number", notANumber);
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
