package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Matrix expressions, in which each operator's result is an unknown that the next one needs. */
final class Operators extends Generator {
  private final Trait add = work.trait("Add", B).withItem("Output");
  private final Trait mul = work.trait("Mul", B).withItem("Output");
  private final Trait div = work.trait("Div", B).withItem("Output");
  private final Trait dim = work.trait("Dim");
  private final Type matrix = work.struct("Matrix", T, A, B);
  private final Type ref = work.struct("Ref", T);
  private final List<Type> dims = work.atoms("D", 8);
  private final List<Type> numbers = SCALARS.subList(0, 12);

  @Override
  void generate(int scale) {
    dims.forEach(it -> derive(dim, it));
    for (Type number : numbers) {
      for (Trait operator : List.of(add, mul, div)) {
        overload(number, operator, number, number);
      }
      Type scaled = matrix.of(number, A, B);
      overload(number, mul, scaled, scaled, A.is(dim), B.is(dim));
    }
    Bound sums = T.is(add, T).giving(T);
    overload(matrix, add, matrix, matrix, sums, A.is(dim), B.is(dim));
    overload(
        matrix,
        mul,
        matrix.of(T, B, U),
        matrix.of(T, A, U),
        sums,
        T.is(mul, T).giving(T),
        A.is(dim),
        B.is(dim),
        U.is(dim));
    work.impl(matrix.is(div, T).giving(matrix), T.is(div, T).giving(T), A.is(dim), B.is(dim));

    List<List<Trait>> shapes = new ArrayList<>();
    for (int i = 0; i < 24; i++) {
      shapes.add(
          Stream.generate(() -> pick(List.of(add, mul, mul, div))).limit(between(2, 6)).toList());
    }
    ask(1000 * scale, 0.1, () -> expression(pick(shapes)));
  }

  /** Implements an operator for values and references on either side. */
  private void overload(Type left, Trait operator, Type right, Type result, Bound... where) {
    for (Type self : List.of(left, ref.of(left))) {
      for (Type operand : List.of(right, ref.of(right))) {
        work.impl(self.is(operator, operand).giving(result), where);
      }
    }
  }

  private Goal expression(List<Trait> operators) {
    Type number = pick(numbers);
    Type rows = pick(dims);
    Type columns = pick(dims);
    Type left = matrix.of(number, rows, columns);
    List<Bound> steps = new ArrayList<>();
    Map<Type, Type> values = new HashMap<>();
    boolean holds = true;
    for (Trait operator : operators) {
      Type right;
      if (operator == div) {
        // A literal: only one impl applies, which settles its type.
        right = new Type.Var("L" + steps.size());
        values.put(right, number);
      } else {
        Type height = operator == add ? rows : columns;
        Type written = chance(0.1) ? pick(dims) : height;
        holds &= written == height;
        columns = operator == add ? columns : pick(dims);
        right = matrix.of(number, written, columns);
        right = chance(0.5) ? ref.of(right) : right;
      }
      Type result = new Type.Var("R" + steps.size());
      values.put(result, matrix.of(number, rows, columns));
      steps.add(left.is(operator, right).giving(result));
      left = result;
    }
    return new Goal(steps, holds, values, List.of());
  }
}
