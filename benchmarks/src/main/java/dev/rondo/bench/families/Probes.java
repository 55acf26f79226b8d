package dev.rondo.bench.families;

import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Method lookup: each trait in scope is tried on each step of a receiver's dereferences, and most
 * fail, some only at the innermost type.
 */
final class Probes extends Generator {
  private final List<Type> pointers =
      Stream.of("Box", "Rc", "Arc", "Ref", "Pin").map(name -> work.struct(name, T)).toList();
  private final List<Type> containers =
      List.of(work.struct("Vec", T), work.struct("Option", T), work.struct("Map", A, B));
  private final List<Type> leaves = work.atoms("Item", 300);

  /** For each trait, the constructors that have or pass on the trait that it rests on. */
  private final Map<Trait, Set<String>> implementors = new LinkedHashMap<>();

  @Override
  void generate(int scale) {
    for (int i = 0; i < 40; i++) {
      Trait base = work.trait("Base" + i);
      List<Type> types = new ArrayList<>(sample(leaves, between(10, 120)));
      types.addAll(sample(pointers, between(3, 5)));
      types.addAll(sample(containers, between(2, 3)));
      types.forEach(type -> derive(base, type));
      Trait adapter = work.trait("Into" + i);
      Trait extension = work.trait("Ext" + i);
      work.impl(T.is(adapter), T.is(base));
      work.impl(T.is(extension), T.is(adapter));
      Set<String> names = types.stream().map(Type::name).collect(Collectors.toSet());
      implementors.put(base, names);
      implementors.put(extension, names);
    }
    List<Trait> traits = List.copyOf(implementors.keySet());
    for (int i = 0; i < 200 * scale; i++) {
      List<Trait> inScope = sample(traits, 8);
      Type receiver = value(3);
      for (int steps = between(2, 4); steps > 0; steps--) {
        for (Trait trait : inScope) {
          Set<String> names = get(implementors, trait);
          work.ask(
              Goal.of(
                  receiver.is(trait), receiver.parts().allMatch(it -> names.contains(it.name()))));
        }
        receiver = pick(pointers).of(receiver);
      }
    }
  }

  private Type value(int depth) {
    if (depth == 0 || chance(0.3)) {
      return pick(leaves);
    }
    Type container = pick(containers);
    return container.of(container.args().stream().map(it -> value(depth - 1)).toList());
  }
}
