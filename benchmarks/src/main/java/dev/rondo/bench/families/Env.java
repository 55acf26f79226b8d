package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Goals under 16 hypotheses over 72 traits with supertraits, 20 goals to an environment. */
final class Env extends Generator {
  private final List<Trait> traits = new ArrayList<>();
  private final Map<Trait, Set<Trait>> implied = new HashMap<>();
  private final List<Type> holders =
      List.of(work.struct("Vec", A), work.struct("Box", A), work.struct("Pair", A, B));
  private final List<Type> universals = Type.vars("T", 4);

  @Override
  void generate(int scale) {
    for (int level = 0; level < 6; level++) {
      List<Trait> below = List.copyOf(traits.subList(Math.max(0, level - 1) * 12, level * 12));
      for (int i = 0; i < 12; i++) {
        Trait trait = work.trait("Cap" + level + "x" + i);
        implied.put(trait, new HashSet<>(Set.of(trait)));
        for (Trait parent : sample(below, level == 0 ? 0 : between(1, 2))) {
          get(implied, trait.extending(parent)).addAll(get(implied, parent));
        }
        holders.forEach(holder -> derive(trait, holder));
        traits.add(trait);
      }
    }
    for (int i = 0; i < 150 * scale; i++) {
      environment();
    }
  }

  private void environment() {
    List<Bound> given = new ArrayList<>();
    Set<Bound> known = new HashSet<>();
    for (Type universal : universals) {
      for (Trait stated : sample(traits.subList(24, 72), 4)) {
        given.add(universal.is(stated));
        get(implied, stated).forEach(trait -> known.add(universal.is(trait)));
      }
    }
    ask(
        20,
        0.2,
        () -> {
          Type type = someType(2);
          Trait trait = pick(traits);
          boolean holds = known.containsAll(all(Type.variablesOf(Stream.of(type)), trait));
          return Goal.of(type.is(trait), holds).under(given);
        });
  }

  private Type someType(int depth) {
    if (depth == 0 || chance(0.3)) {
      return pick(universals);
    }
    Type holder = pick(holders);
    return holder.of(holder.args().stream().map(it -> someType(depth - 1)).toList());
  }
}
