package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Chains of iterator adapters over closures: the item after each call, then a {@code collect}. */
final class Iterators extends Generator {
  private record Chain(Type type, Type item, boolean reversible) {}

  private final Calls calls = new Calls(work);
  private final Trait sized = work.trait("Sized").lang("sized");
  private final Trait iterator = work.trait("Iterator").withItem("Item");
  private final Trait reversible = work.trait("DoubleEnded").extending(iterator);
  private final Trait iterable = work.trait("IntoIterator").withItem("Item");
  private final Trait collects = work.trait("FromIterator", A);
  private final Type vec = work.struct("Vec", T);
  private final Type option = work.struct("Option", T);
  private final Type ref = work.struct("Ref", T);
  private final Type iter = work.struct("Iter", T);
  private final Type map = work.struct("Map", A, F);
  private final Type filter = work.struct("Filter", A, F);
  private final Type filterMap = work.struct("FilterMap", A, F);
  private final Type flatMap = work.struct("FlatMap", A, U, F);
  private final Type enumerate = work.struct("Enumerate", A);
  private final Type take = work.struct("Take", A);
  private final Type zip = work.struct("Zip", A, B);
  private final Type concat = work.struct("Chain", A, B);
  private final List<Type> elements = work.atoms("Record", 60);

  @Override
  void generate(int scale) {
    Type item = A.is(iterator).item();
    work.impl(A.is(iterable).giving(item), A.is(iterator));
    for (Type collection : List.of(vec, option)) {
      work.impl(collection.is(iterable).giving(T), T.is(sized));
      work.impl(collection.is(collects, T), T.is(sized));
    }
    work.impl(iter.is(iterator).giving(ref), T.is(sized));
    work.impl(iter.is(reversible), T.is(sized));
    adapter(map, B, calls.takes(F, item), calls.returns(F, item, B), B.is(sized));
    adapter(filter, item, calls.takes(F, ref.of(item)), calls.returns(F, ref.of(item), BOOL));
    adapter(filterMap, B, calls.takes(F, item), calls.returns(F, item, option.of(B)));
    Bound inner = U.is(iterable);
    adapter(flatMap, inner.item(), calls.takes(F, item), calls.returns(F, item, U), inner);
    adapter(enumerate, Type.tuple(USIZE, item));
    adapter(zip, Type.tuple(item, B.is(iterator).item()), B.is(iterator), item.is(sized));
    adapter(concat, item, B.is(iterator).giving(item));
    work.impl(take.is(iterator).giving(item), A.is(iterator));

    for (int i = 0; i < 180 * scale; i++) {
      Chain chain = source();
      for (int length = between(2, 9); length > 0; length--) {
        chain = extend(chain);
        work.ask(Goal.finding(chain.type().is(iterator).giving(X), X, chain.item()));
      }
      work.ask(Goal.of(chain.type().is(reversible), chain.reversible()));
      work.ask(Goal.finding(vec.of(X).is(collects, chain.item()), X, chain.item()));
      Type misfit = map.of(chain.type(), calls.closure(BOOL, U32, List.of()));
      work.ask(
          chance(0.2)
              ? Goal.of(misfit.is(iterator), false)
              : Goal.of(chain.type().is(iterable), true));
    }
  }

  private void adapter(Type type, Type item, Bound... more) {
    List<Bound> where = new ArrayList<>(all(type.args(), sized));
    where.addAll(List.of(more));
    work.impl(
        type.is(iterator).giving(item),
        Stream.concat(Stream.of(A.is(iterator)), where.stream()).toList());
    work.impl(
        type.is(reversible), Stream.concat(Stream.of(A.is(reversible)), where.stream()).toList());
  }

  private Chain source() {
    Type element = pick(elements);
    return new Chain(iter.of(element), ref.of(element), true);
  }

  private Chain extend(Chain chain) {
    Type inner = chain.type();
    Type item = chain.item();
    Type made = pick(elements);
    boolean ends = chain.reversible();
    return switch (random.nextInt(10)) {
      case 0, 1 -> new Chain(filter.of(inner, closure(ref.of(item), BOOL)), item, ends);
      case 2 -> new Chain(filterMap.of(inner, closure(item, option.of(made))), made, ends);
      case 3 -> new Chain(flatMap.of(inner, vec.of(made), closure(item, vec.of(made))), made, ends);
      case 4 -> new Chain(enumerate.of(inner), Type.tuple(USIZE, item), ends);
      case 5 -> new Chain(take.of(inner), item, false);
      case 6 -> new Chain(zip.of(inner, iter.of(made)), Type.tuple(item, ref.of(made)), ends);
      case 7 ->
          new Chain(
              concat.of(inner, map.of(iter.of(made), closure(ref.of(made), item))), item, ends);
      default -> new Chain(map.of(inner, closure(item, made)), made, ends);
    };
  }

  private Type closure(Type input, Type output) {
    return calls.closure(input, output, List.of());
  }
}
