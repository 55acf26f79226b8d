package dev.rondo.fuzz;

import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.runtime.Explorers;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Policy;
import dev.rondo.runtime.Priority;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Strategies;
import dev.rondo.runtime.workers.Workers;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.TreeMap;
import java.util.Collections;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * One way to run a program's goals: a schedule, and everything else that must not change an answer.
 * Its text, such as {@code lifo,quantum=1,cache=0}, names what differs from the defaults.
 *
 * @param policy one of {@link #POLICIES}
 * @param settings the knobs that are not at their defaults
 */
public record Trial(String policy, Map<Knob, Integer> settings) {
  /** The built-in policies, and the explorers that need no script. */
  public static final List<String> POLICIES =
      List.ofAll(Policies.NAMES).appendAll(List.of("pct", "adversarial"));

  private static final int PCT_DEPTH = 3;
  private static final int PCT_POLLS = 100;

  /** Every default. */
  public static final Trial PLAIN = new Trial("fair", TreeMap.empty());

  /**
   * Checks the policy's name and the ranges.
   *
   * @throws IllegalArgumentException if one is wrong
   */
  public Trial {
    find("policy", policy, POLICIES);
    settings = TreeMap.ofEntries(settings.filter((knob, value) -> value != knob.usual));
    settings.forEach(Knob::check);
  }

  /** As many random trials as {@code count}, the same for the same seed. */
  public static Iterable<Trial> random(long seed, int count) {
    return () -> {
      SplittableRandom random = new SplittableRandom(seed);
      return Iterator.fill(count, () -> next(random));
    };
  }

  private static Trial next(SplittableRandom random) {
    String any = POLICIES.get(random.nextInt(POLICIES.size()));
    Trial trial = new Trial(random.nextInt(4) == 0 ? "random" : any, TreeMap.empty());
    for (Knob knob : Knob.values()) {
      if (knob.appliesTo(trial)) {
        trial = trial.with(knob, knob.draw(random));
      }
    }
    return trial;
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
      Knob knob = Knob.values()[find("setting", sides[0], List.of(Knob.values()))];
      trial = trial.with(knob, knob.read(sides.length == 2 ? sides[1] : ""));
    }
    return trial;
  }

  /** The position of the item with this name. */
  static int find(String what, String name, List<?> known) {
    int position = known.map(Object::toString).indexOf(name);
    if (position < 0) {
      throw new IllegalArgumentException(
          "unknown " + what + " `" + name + "`; expected one of " + known.mkString(", "));
    }
    return position;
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
    Workers workers =
        Workers.of(get(Knob.WORKERS))
            .withStrategy(Strategies.named(Knob.STRATEGY.write(get(Knob.STRATEGY))))
            .simulated(get(Knob.SEED));
    return Options.DEFAULT
        .withLimits(limits)
        .withSchedule(new Schedule(policies(), get(Knob.QUANTUM), get(Knob.ROUND)))
        .withWorkers(workers.count() == 1 ? Workers.ONE : workers)
        .withCacheCapacity(get(Knob.CACHE));
  }

  /** The adversary delays what the query cannot do without. */
  private Supplier<Policy> policies() {
    return switch (policy) {
      case "pct" -> () -> Explorers.pct(get(Knob.SEED), PCT_DEPTH, PCT_POLLS);
      case "adversarial" ->
          () -> Explorers.adversarial(job -> job.priority().equals(Priority.MANDATORY));
      default -> Policies.named(policy, get(Knob.SEED));
    };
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
    return settings
        .toList()
        .map(it -> it._1() + "=" + it._1().write(it._2()))
        .prepend(policy)
        .mkString(",");
  }
}
