package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** About 4,000 impls of {@code From}, half of them on four self types. */
final class Wide extends Generator {
  private final Trait from = work.trait("From", T);
  private final Trait into = work.trait("Into", T);
  private final List<Type> sources = work.atoms("Src", 1000);
  private final List<Type> hubs = work.atoms("Hub", 4);
  private final List<Type> spokes = work.atoms("Dst", 1000);
  private final List<Type> wrappers =
      IntStream.range(0, 16).mapToObj(i -> work.struct("Wrap" + i, T)).toList();

  /** The sources and wrappers that each hub converts from. */
  private final Map<Type, Set<Type>> accepted = new HashMap<>();

  /** For each spoke, what it expects inside each of two wrappers. */
  private final Map<Type, Map<Type, Type>> contents = new HashMap<>();

  @Override
  void generate(int scale) {
    work.impl(T.is(from, T));
    work.impl(T.is(into, U), U.is(from, T));
    for (Type hub : hubs) {
      Set<Type> types = new LinkedHashSet<>(sample(sources, 500));
      types.addAll(sample(wrappers, 12));
      types.forEach(it ->
          work.impl(hub.is(from, it), it.args().stream().map(arg -> hub.is(from, arg)).toList()));
      accepted.put(hub, types);
    }
    for (Type spoke : spokes) {
      Map<Type, Type> inside = new LinkedHashMap<>();
      sample(wrappers, 2).forEach(wrapper -> inside.put(wrapper, pick(sources)));
      inside.forEach((wrapper, source) -> work.impl(spoke.is(from, wrapper.of(source))));
      contents.put(spoke, inside);
    }
    ask(2500 * scale, 0.2, () -> chance(0.1) ? inferred() : converted());
  }

  private Goal inferred() {
    Type spoke = pick(spokes);
    Map<Type, Type> inside = get(contents, spoke);
    Type wrapper = pick(chance(0.9) ? List.copyOf(inside.keySet()) : wrappers);
    Bound bound = spoke.is(from, wrapper.of(X));
    Type found = inside.get(wrapper);
    return found == null ? Goal.of(bound, false) : Goal.finding(bound, X, found);
  }

  private Goal converted() {
    Type hub = pick(hubs);
    Type type = pick(sources);
    boolean holds = get(accepted, hub).contains(type);
    for (int layers = between(0, 2); layers > 0; layers--) {
      Type wrapper = pick(wrappers);
      type = wrapper.of(type);
      holds &= get(accepted, hub).contains(wrapper);
    }
    return Goal.of(chance(0.5) ? hub.is(from, type) : type.is(into, hub), holds);
  }
}
