package dev.rondo.fairness;

import io.vavr.collection.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/** The random choices behind one program, and the features that it may use. */
final class Dice {
  private final Random random;
  private final Set<Feature> features;

  /** Whether the program is many short clauses over flat types, which makes for tangled cycles. */
  final boolean tangled;

  Dice(Random random, Set<Feature> features) {
    this.random = random;
    this.features = features;
    this.tangled = random.nextBoolean();
  }

  boolean has(Feature feature) {
    return features.contains(feature);
  }

  boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }

  int between(int least, int most) {
    return least + random.nextInt(most - least + 1);
  }

  <T> T oneOf(List<T> values) {
    return values.get(random.nextInt(values.size()));
  }

  String oneOf(String... values) {
    return values[random.nextInt(values.length)];
  }

  /** Starts a weighted choice with an option that is always open. */
  Choice either(int weight, Supplier<Fragment> option) {
    return new Choice(weight, option);
  }

  /** A weighted choice. Only the chosen option is built. */
  final class Choice {
    private int total;
    private Supplier<Fragment> chosen;

    private Choice(int weight, Supplier<Fragment> option) {
      total = weight;
      chosen = option;
    }

    Choice or(int weight, Supplier<Fragment> option) {
      total += weight;
      if (random.nextInt(total) < weight) {
        chosen = option;
      }
      return this;
    }

    Choice or(Feature needed, int weight, Supplier<Fragment> option) {
      return has(needed) ? or(weight, option) : this;
    }

    Fragment roll() {
      return chosen.get();
    }
  }
}
