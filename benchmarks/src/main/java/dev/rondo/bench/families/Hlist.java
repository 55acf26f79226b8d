package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.List;
import java.util.stream.Stream;

/** The inferred position of an element in a list of 32 to 96 types. */
final class Hlist extends Generator {
  private final Type nil = work.struct("Nil");
  private final Type cons = work.struct("Cons", A, B);
  private final Type here = work.struct("Here");
  private final Type there = work.struct("There", U);
  private final List<Type> elements = work.atoms("Elem", 256);
  private final Trait has = work.trait("Has", T, U);

  @Override
  void generate(int scale) {
    work.impl(cons.of(T, B).is(has, T, here));
    work.impl(cons.is(has, T, there), B.is(has, T, U));
    List<List<Type>> lists =
        Stream.generate(() -> sample(elements, between(32, 96))).limit(5L * scale).toList();
    ask(80 * scale, 0.1, () -> find(pick(elements), pick(lists)));
  }

  private Goal find(Type element, List<Type> members) {
    Type list = nil;
    Type position = null;
    for (Type member : members) {
      list = cons.of(member, list);
      if (position != null) {
        position = there.of(position);
      } else if (member == element) {
        position = here;
      }
    }
    Bound bound = list.is(has, element, X);
    return position == null ? Goal.of(bound, false) : Goal.finding(bound, X, position);
  }
}
