package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Many small distinct goals over containers and tuples. */
final class Shallow extends Generator {
  private static final double[] BRANCHING_AT_DEPTH = {0, 0.5, 0.7, 1};

  private final Trait clone = work.trait("Clone");
  private final Trait copy = work.trait("Copy");
  private final Trait debug = work.trait("Debug");
  private final Trait fallback = work.trait("Default");
  private final Trait eq = work.trait("Eq");
  private final Trait ord = work.trait("Ord");
  private final Trait hash = work.trait("Hash");
  private final List<Trait> traits = List.of(clone, copy, debug, fallback, eq, ord, hash);

  /** The where-clauses of each constructor's impl of each trait. */
  private final Map<Type, Map<Trait, List<Bound>>> needs = new LinkedHashMap<>();

  @Override
  void generate(int scale) {
    Type first = Type.vars("T", 2).getFirst();
    Type second = Type.vars("T", 2).get(1);
    declare("Vec", 1, copy).put(fallback, List.of());
    declare("Option", 1).put(fallback, List.of());
    declare("Box", 1, copy);
    declare("Rc", 1, copy).put(clone, List.of());
    Map<Trait, List<Bound>> cell = declare("Cell", 1, copy, hash);
    cell.put(clone, List.of(first.is(copy)));
    List.of(debug, eq, ord).forEach(it -> cell.put(it, List.of(first.is(copy), first.is(it))));
    declare("Mutex", 1, clone, copy, eq, ord, hash);
    declare("Result", 2, fallback);
    declare("BTreeMap", 2, copy).put(fallback, List.of());
    Map<Trait, List<Bound>> hashMap = declare("HashMap", 2, copy, ord, hash);
    hashMap.put(eq, List.of(first.is(eq), first.is(hash), second.is(eq)));
    hashMap.put(fallback, List.of());
    declare("String", 0, copy);
    for (int i = 0; i < 24; i++) {
      declare("User" + i, 0, traits.stream().filter(it -> chance(0.1)).toArray(Trait[]::new));
    }
    for (Type scalar : SCALARS) {
      derived(scalar, scalar.name().startsWith("f") ? List.of(eq, ord, hash) : List.of());
    }
    for (int width = 2; width <= 4; width++) {
      derived(Type.tuple().of(Type.vars("T", width)), List.of());
    }
    needs.forEach((type, impls) -> impls.forEach((it, where) -> work.impl(type.is(it), where)));

    List<Type> leaves = needs.keySet().stream().filter(it -> it.args().isEmpty()).toList();
    List<Type> nodes = needs.keySet().stream().filter(it -> !it.args().isEmpty()).toList();
    ask(
        5000 * scale,
        0.2,
        () -> {
          Type type = someType(3, nodes, leaves);
          Trait trait = pick(traits);
          return Goal.of(type.is(trait), holds(type, trait));
        });
  }

  private Map<Trait, List<Bound>> declare(String name, int arity, Trait... without) {
    Type type = Type.named(name).of(Type.vars("T", arity));
    return derived(work.struct(type, List.of()), List.of(without));
  }

  private Map<Trait, List<Bound>> derived(Type type, List<Trait> without) {
    Map<Trait, List<Bound>> impls = new LinkedHashMap<>();
    traits.forEach(trait -> impls.put(trait, all(type.args(), trait)));
    without.forEach(impls::remove);
    needs.put(type, impls);
    return impls;
  }

  private Type someType(int depth, List<Type> nodes, List<Type> leaves) {
    Type head = pick(chance(BRANCHING_AT_DEPTH[depth]) ? nodes : leaves);
    return head.of(head.args().stream().map(it -> someType(depth - 1, nodes, leaves)).toList());
  }

  private boolean holds(Type type, Trait trait) {
    List<Type> params = Type.vars("T", type.args().size());
    List<Bound> where = get(needs, type.of(params)).get(trait);
    return where != null
        && where.stream()
            .allMatch(
                it -> holds(type.args().get(params.indexOf(it.args().getFirst())), it.trait()));
  }
}
