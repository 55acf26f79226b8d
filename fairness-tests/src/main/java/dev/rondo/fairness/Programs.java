package dev.rondo.fairness;

import dev.rondo.Limits;
import io.vavr.collection.List;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/**
 * Arbitrary trait programs, as {@code .chalk} text with a few goals. They parse, but need not be
 * coherent or well-formed. They shrink by losing items, goals, conditions and parts of types.
 */
public final class Programs {
  /** Each program uses about this many features, since one with all would seldom prove a goal. */
  private static final int FEATURES_AT_ONCE = 3;

  private Programs() {}

  /** Programs that between them use every feature. */
  public static Arbitrary<String> any() {
    return with(Feature.values());
  }

  /** Programs that each use some of these features, and no others. */
  public static Arbitrary<String> with(Feature... features) {
    List<Feature> allowed = List.of(features);
    return Arbitraries.fromGenerator(
        random -> new Shrinking(new ProgramGrammar(dice(random, allowed)).program()));
  }

  /** Limits that small programs reach, each in its own way. They shrink towards the loosest. */
  public static Arbitrary<Limits> tightLimits() {
    return Combinators.combine(
            Arbitraries.of(5, 4, 3, 2),
            Arbitraries.of(120, 60, 30, 20, 14, 10, 7, 5, 3, 2, 1, 0),
            Arbitraries.of(8, 4, 3, 2, 1, 0))
        .as(Limits::new);
  }

  private static Dice dice(Random random, List<Feature> allowed) {
    Set<Feature> chosen = EnumSet.noneOf(Feature.class);
    for (Feature feature : allowed) {
      if (random.nextInt(Math.max(allowed.size(), 2 * FEATURES_AT_ONCE)) < FEATURES_AT_ONCE) {
        chosen.add(feature);
      }
    }
    return new Dice(random, chosen);
  }

  private record Shrinking(Fragment program) implements Shrinkable<String> {
    @Override
    public String value() {
      return Prelude.complete(program.text());
    }

    @Override
    public Stream<Shrinkable<String>> shrink() {
      return program.smaller().map(Shrinking::new);
    }

    @Override
    public ShrinkingDistance distance() {
      return ShrinkingDistance.of(program.size());
    }
  }
}
