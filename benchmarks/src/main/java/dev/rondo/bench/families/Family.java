package dev.rondo.bench.families;

import dev.rondo.bench.model.Workload;
import java.util.Locale;
import java.util.function.Supplier;

/** The kinds of workload. The first seven each stress one mechanism; the rest imitate libraries. */
@SuppressWarnings("ImmutableEnumChecker") // The suppliers are constructors.
public enum Family {
  SHALLOW(Shallow::new),
  WIDE(Wide::new),
  AUTO(Auto::new),
  ARITH(Arith::new),
  DIAMOND(Diamond::new),
  HLIST(Hlist::new),
  ENV(Env::new),
  ITERATORS(Iterators::new),
  DERIVES(Derives::new),
  QUERIES(Queries::new),
  FUTURES(Futures::new),
  CLOSURES(Closures::new),
  OPERATORS(Operators::new),
  GENERICS(Generics::new),
  TOWERS(Towers::new),
  PROBES(Probes::new);

  /** The scale of the published figures, at which rustc solves for some tenths of a second. */
  public static final int LARGE = 10;

  private final Supplier<Generator> generators;

  Family(Supplier<Generator> generators) {
    this.generators = generators;
  }

  /** Whether it stresses one mechanism. Only these are written for Prolog. */
  public boolean isSynthetic() {
    return compareTo(ENV) <= 0;
  }

  /** The same seed gives the same workload, whose size is in proportion to the scale. */
  public Workload generate(int scale, long seed) {
    Generator generator = generators.get();
    generator.random.setSeed(seed * 1_000_003 + name().hashCode());
    generator.generate(scale);
    return generator.work;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
