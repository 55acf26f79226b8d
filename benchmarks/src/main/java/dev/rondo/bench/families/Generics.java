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

/** Bodies of generic functions whose many where-clauses have supertraits and associated types. */
final class Generics extends Generator {
  private final Map<Trait, Set<Trait>> implied = new HashMap<>();
  private final Trait debug = marker("Debug");
  private final Trait display = marker("Display");
  private final Trait clone = marker("Clone");
  private final Trait copy = marker("Copy", clone);
  private final Trait partialEq = marker("PartialEq");
  private final Trait eq = marker("Eq", partialEq);
  private final Trait partialOrd = marker("PartialOrd", partialEq);
  private final Trait ord = marker("Ord", eq, partialOrd);
  private final Trait hash = marker("Hash");
  private final Trait error = marker("Error", debug, display);
  private final Trait num = marker("Num", partialEq, marker("Zero"), marker("One"));
  private final Trait real = marker("Real", num, copy, partialOrd);
  private final Trait key = marker("Key", ord, hash, clone, debug);
  private final List<Trait> derivable = List.of(debug, clone, partialEq, eq, partialOrd, ord, hash);
  private final List<Trait> stated = List.of(debug, copy, ord, hash, error, real, key, eq);
  private final Trait iterator = work.trait("Iterator").withItem("Item");
  private final Trait store = work.trait("Store").extending(clone).withItem("Id", key);
  private final Trait service = work.trait("Service", T).withItem("Failure", error);
  private final List<Type> holders =
      List.of(work.struct("Vec", A), work.struct("Option", A), work.struct("Map", A, B));

  @Override
  void generate(int scale) {
    derivable.forEach(trait -> holders.forEach(holder -> derive(trait, holder)));
    for (int i = 0; i < 150 * scale; i++) {
      function();
    }
  }

  private Trait marker(String name, Trait... parents) {
    Trait trait = work.trait(name);
    implied.put(trait, new HashSet<>(Set.of(trait)));
    for (Trait parent : parents) {
      get(implied, trait.extending(parent)).addAll(get(implied, parent));
    }
    return trait;
  }

  private void function() {
    List<Type> params = Type.vars("T", between(2, 4));
    Type element = pick(params);
    Bound stream = A.is(iterator);
    Bound handler = F.is(service, pick(params));
    List<Bound> given =
        new ArrayList<>(List.of(stream, B.is(iterator).giving(element), U.is(store), handler));
    List<Bound> facts = new ArrayList<>();
    List<Type> types = new ArrayList<>(params);
    types.add(stream.item());
    types.forEach(type -> sample(stated, between(2, 4)).forEach(it -> facts.add(type.is(it))));
    given.addAll(facts);
    facts.addAll(List.of(U.is(clone), U.is(store).item().is(key), handler.item().is(error)));
    types.addAll(List.of(U, U.is(store).item(), handler.item()));

    Map<Type, Set<Trait>> known = new HashMap<>();
    for (Bound fact : facts) {
      known
          .computeIfAbsent(fact.args().getFirst(), it -> new HashSet<>())
          .addAll(get(implied, fact.trait()));
    }
    types.add(B.is(iterator).item());
    known.put(B.is(iterator).item(), get(known, element));
    ask(
        24,
        0.15,
        () -> {
          Type type = someType(3, types);
          Trait trait = pick(derivable);
          return Goal.of(type.is(trait), holds(type, trait, known)).under(given);
        });
  }

  private static boolean holds(Type type, Trait trait, Map<Type, Set<Trait>> known) {
    return type instanceof Type.App
        ? type.args().stream().allMatch(arg -> holds(arg, trait, known))
        : get(known, type).contains(trait);
  }

  private Type someType(int depth, List<Type> leaves) {
    if (depth == 0 || chance(0.35)) {
      return pick(leaves);
    }
    Type holder = pick(holders);
    return holder.of(holder.args().stream().map(it -> someType(depth - 1, leaves)).toList());
  }
}
