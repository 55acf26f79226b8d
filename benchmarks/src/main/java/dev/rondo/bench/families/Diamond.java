package dev.rondo.bench.families;

import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Towers of blanket impls in which each floor needs the one below twice. */
final class Diamond extends Generator {
  private record Tower(List<Trait> floors, List<Type> admitted) {}

  private final List<Type> leaves = work.atoms("Leaf", 64);
  private final Type pair = work.struct("Pair", A, B);

  @Override
  void generate(int scale) {
    List<Tower> towers = IntStream.range(0, 4).mapToObj(this::tower).toList();
    ask(
        200 * scale,
        0.1,
        () -> {
          Tower tower = pick(towers);
          Type type = pair.of(pick(leaves), pick(leaves));
          Trait floor = tower.floors().get(between(24, 40));
          return Goal.of(type.is(floor), tower.admitted().containsAll(type.args()));
        });
  }

  private Tower tower(int index) {
    Trait ground = work.trait("Floor" + index + "x0");
    List<Type> admitted = leaves.stream().filter(leaf -> chance(0.9)).toList();
    admitted.forEach(leaf -> derive(ground, leaf));
    derive(ground, pair);
    List<Trait> floors = new ArrayList<>(List.of(ground));
    for (int level = 1; level <= 40; level++) {
      Trait left = work.trait("Left" + index + "x" + level);
      Trait right = work.trait("Right" + index + "x" + level);
      floors.add(work.trait("Floor" + index + "x" + level).tabled());
      work.impl(T.is(left), T.is(floors.get(level - 1)));
      work.impl(T.is(right), T.is(floors.get(level - 1)));
      work.impl(T.is(floors.get(level)), T.is(left), T.is(right));
    }
    return new Tower(floors, admitted);
  }
}
