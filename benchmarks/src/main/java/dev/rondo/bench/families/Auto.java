package dev.rondo.bench.families;

import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** {@code Send} for every struct of a graph of mutually recursive modules, in five layers. */
final class Auto extends Generator {
  private final Trait send = work.trait("Send").auto();
  private final Type vec = work.struct("Vec", T);
  private final List<Type> pointers = List.of(work.struct("Box", T), vec);
  private final Type option = work.struct(Type.named("Option", T), List.of(T));
  private final Type rc = work.struct("Rc", T);
  private final List<Type> plain = List.of(U32, BOOL, Type.named("char"));
  private final List<Type> nodes = new ArrayList<>();

  /** Every argument is Send, so a node fails just if its module reaches an Rc. */
  private final Set<Type> tainted = new HashSet<>();

  @Override
  void generate(int scale) {
    pointers.forEach(pointer -> derive(send, pointer));
    work.negativeImpl(rc.is(send));
    for (int layer = 1; layer <= 5; layer++) {
      List<Type> lower = List.copyOf(nodes);
      for (int end = layer * 150 * scale; nodes.size() < end; ) {
        module(Math.min(between(2, 12), end - nodes.size()), lower);
      }
    }
    List<Goal> goals = new ArrayList<>();
    for (Type node : nodes) {
      sample(plain, 2)
          .forEach(it -> goals.add(Goal.of(node.of(it).is(send), !tainted.contains(node))));
    }
    sample(goals, goals.size()).forEach(work::ask);
  }

  private void module(int size, List<Type> lower) {
    List<Type> members =
        IntStream.range(0, size).mapToObj(i -> Type.named("Node" + (nodes.size() + i), T)).toList();
    boolean reachesRc = false;
    for (int i = 0; i < size; i++) {
      List<Type> fields = new ArrayList<>(List.of(chance(0.5) ? T : vec, pick(plain)));
      fields.add(behindPointer(members.get((i + 1) % size)));
      if (chance(0.5)) {
        fields.add(behindPointer(pick(members)));
      }
      if (!lower.isEmpty() && chance(0.4)) {
        Type used = pick(lower);
        fields.add(used.of(chance(0.4) ? T : pick(plain)));
        reachesRc |= tainted.contains(used);
      }
      if (!lower.isEmpty() && nodes.size() % 150 == 75) {
        fields.add(rc.of(U32));
        reachesRc = true;
      }
      nodes.add(work.struct(members.get(i), sample(fields, fields.size())));
    }
    if (reachesRc) {
      tainted.addAll(members);
    }
  }

  private Type behindPointer(Type node) {
    Type pointer = pick(pointers).of(node);
    return chance(0.3) ? option.of(pointer) : pointer;
  }
}
