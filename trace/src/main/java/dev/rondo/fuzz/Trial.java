package dev.rondo.fuzz;

import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.TreeMap;
import java.util.Collections;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * One way to run a program's goals: a schedule, and everything else that must not change an answer.
 * Its text, such as {@code lifo,quantum=1,cache=0}, names what differs from the defaults.
 *
 * @param policy one of {@link Policies#NAMES}
 * @param settings the knobs that are not at their defaults
 */
public record Trial(String policy, Map<Knob, Integer> settings) {
  /** Every default. */
  public static final Trial PLAIN = new Trial("fair", TreeMap.empty());

  /** What a trial can vary besides the policy. */
  public enum Knob {
    /** Seeds the policy and every shuffle. */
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
    THREADS(1, 64, 1, 2, 3);

    private final int least;
    private final int most;
    private final int usual;

    @SuppressWarnings("ImmutableEnumChecker") // Vavr's lists are immutable.
    private final List<Integer> unusual;

    Knob(int least, int most, int usual, int... unusual) {
      this.least = least;
      this.most = most;
      this.usual = usual;
      this.unusual = List.ofAll(unusual);
    }

    /** Threads are slow to start, and what they find is hard to replay, so they are rarer. */
    private int percentVaried() {
      return switch (this) {
        case SEED -> 0;
        case QUANTUM -> 90;
        case ROUND, REORDER, SHUFFLE -> 60;
        case CACHE, PASSES -> 35;
        case LATE, THREADS -> 8;
      };
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * Checks the policy's name and the ranges.
   *
   * @throws IllegalArgumentException if one is wrong
   */
  public Trial {
    if (!Policies.NAMES.contains(policy)) {
      throw unknown("policy", policy, Policies.NAMES);
    }
    settings = TreeMap.ofEntries(settings.filter((knob, value) -> value != knob.usual));
    settings.forEach(
        (knob, value) -> {
          if (value < knob.least || value > knob.most) {
            throw new IllegalArgumentException(
                "`" + knob + "` must be from " + knob.least + " to " + knob.most);
          }
        });
  }

  /** As many random trials as {@code count}, the same for the same seed. */
  public static Iterable<Trial> random(long seed, int count) {
    return () -> {
      SplittableRandom random = new SplittableRandom(seed);
      return Iterator.fill(count, () -> next(random));
    };
  }

  private static Trial next(SplittableRandom random) {
    String any = Policies.NAMES.get(random.nextInt(Policies.NAMES.size()));
    Map<Knob, Integer> settings = TreeMap.of(Knob.SEED, random.nextInt(1_000_000));
    for (Knob knob : Knob.values()) {
      if (random.nextInt(100) < knob.percentVaried()) {
        settings = settings.put(knob, knob.unusual.get(random.nextInt(knob.unusual.size())));
      }
    }
    return new Trial(random.nextInt(3) == 0 ? "random" : any, settings);
  }

  /**
   * The trial that has this text.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Trial parse(String text) {
    List<String> parts = List.of(text.split(",", -1)).map(String::strip);
    Trial trial = new Trial(parts.head(), TreeMap.empty());
    for (String part : parts.tail()) {
      String[] sides = part.split("=", 2);
      List<Knob> knobs = List.of(Knob.values());
      Knob knob =
          knobs
              .find(it -> it.toString().equals(sides[0]))
              .getOrElseThrow(() -> unknown("setting", sides[0], knobs));
      try {
        trial = trial.with(knob, Integer.parseInt(sides.length == 2 ? sides[1] : ""));
      } catch (NumberFormatException notANumber) {
        throw new IllegalArgumentException("expected `" + knob + "=` and a number", notANumber);
      }
    }
    return trial;
  }

  private static IllegalArgumentException unknown(String what, String name, Iterable<?> known) {
    return new IllegalArgumentException(
        "unknown " + what + " `" + name + "`; expected one of " + List.ofAll(known).mkString(", "));
  }

  /** The value of a knob. */
  public int get(Knob knob) {
    return settings.getOrElse(knob, knob.usual);
  }

  /** This trial with another value of a knob. */
  public Trial with(Knob knob, int value) {
    return new Trial(policy, settings.put(knob, value));
  }

  /** The options of its solver. */
  public Options options(Limits limits) {
    Schedule schedule =
        new Schedule(Policies.named(policy, get(Knob.SEED)), get(Knob.QUANTUM), get(Knob.ROUND));
    return Options.DEFAULT
        .withLimits(limits)
        .withSchedule(schedule)
        .withCacheCapacity(get(Knob.CACHE));
  }

  /** The items in an order that the seed and {@code salt} fix; as they are if the knob is 0. */
  <T> List<T> shuffledBy(Knob knob, List<T> items, int salt) {
    if (get(knob) == 0 || items.size() < 2) {
      return items;
    }
    var order = items.toJavaList();
    long mixed = new SplittableRandom(((long) get(Knob.SEED) << Integer.SIZE) + salt).nextLong();
    Collections.shuffle(order, new Random(mixed));
    return List.ofAll(order);
  }

  /** The trials that have one more thing at its default. */
  List<Trial> simpler() {
    return settings
        .keySet()
        .toList()
        .reverse()
        .map(knob -> with(knob, knob.usual))
        .append(new Trial(PLAIN.policy, settings))
        .remove(this);
  }

  @Override
  public String toString() {
    return settings.toList().map(it -> it._1() + "=" + it._2()).prepend(policy).mkString(",");
  }
}
