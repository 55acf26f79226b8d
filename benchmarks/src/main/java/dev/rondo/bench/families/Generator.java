package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import dev.rondo.bench.model.Workload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the families share: the workload being built, dice, and some names. */
abstract class Generator {
  static final Type A = new Type.Var("A");
  static final Type B = new Type.Var("B");
  static final Type F = new Type.Var("F");
  static final Type T = new Type.Var("T");
  static final Type U = new Type.Var("U");
  static final Type X = new Type.Var("X");
  static final Type BOOL = Type.named("bool");
  static final Type U32 = Type.named("u32");
  static final Type USIZE = Type.named("usize");
  static final List<Type> SCALARS =
      Stream.of("u8 u16 u32 u64 usize i8 i16 i32 i64 isize f32 f64 bool char".split(" "))
          .map(Type::named)
          .toList();

  final Workload work = new Workload();
  final Random random = new Random();

  /** Adds goals in proportion to the scale. */
  abstract void generate(int scale);

  final boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  /** A number from {@code least} to {@code most}, inclusive. */
  final int between(int least, int most) {
    return least + random.nextInt(most - least + 1);
  }

  final <E> E pick(List<E> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Some of the choices, without repeats and in a random order. */
  final <E> List<E> sample(List<E> choices, int count) {
    List<E> shuffled = new ArrayList<>(choices);
    Collections.shuffle(shuffled, random);
    return List.copyOf(shuffled.subList(0, count));
  }

  /** Asks distinct goals, about {@code failing} of which fail. */
  final void ask(int count, double failing, Supplier<Goal> draw) {
    Set<List<Bound>> seen = new HashSet<>();
    for (int i = 0; i < count; i++) {
      boolean wanted = !chance(failing);
      work.ask(
          Stream.generate(draw)
              .limit(10_000)
              .filter(goal -> goal.holds() == wanted && seen.add(goal.bounds()))
              .findFirst()
              .orElseThrow(() -> new IllegalArgumentException("too few distinct goals")));
    }
  }

  /** Implements a trait for a type whose arguments have it, as a derive does. */
  final void derive(Trait trait, Type type, Type... traitArgs) {
    work.impl(type.is(trait, traitArgs), all(type.args(), trait, traitArgs));
  }

  static List<Bound> all(List<Type> types, Trait trait, Type... traitArgs) {
    return types.stream().map(type -> type.is(trait, traitArgs)).toList();
  }

  static <K, V> V get(Map<K, V> map, K key) {
    return Objects.requireNonNull(map.get(key));
  }
}
