package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.List;

/** Binary addition, multiplication and comparison by normalization. The low bit is outermost. */
final class Arith extends Generator {
  private final Type zero = work.struct("Zero");
  private final Type even = work.struct("Even", A);
  private final Type odd = work.struct("Odd", A);
  private final Type less = work.struct("Less");
  private final Type equal = work.struct("Equal");
  private final Type greater = work.struct("Greater");
  private final Trait inc = work.trait("Inc").withItem("Output");
  private final Trait add = operator("Add");
  private final Trait mul = operator("Mul");
  private final Trait cmp = operator("Cmp");
  private final Trait tie = operator("Tie");

  @Override
  void generate(int scale) {
    work.impl(zero.is(inc).giving(odd.of(zero)));
    work.impl(even.is(inc).giving(odd));
    work.impl(odd.is(inc).giving(even.of(A.is(inc).item())), A.is(inc));

    Bound high = A.is(add, B);
    Bound carry = high.item().is(inc);
    work.impl(zero.is(add, B).giving(B));
    work.impl(even.is(add, zero).giving(even));
    work.impl(odd.is(add, zero).giving(odd));
    work.impl(even.is(add, even.of(B)).giving(even.of(high.item())), high);
    work.impl(even.is(add, odd.of(B)).giving(odd.of(high.item())), high);
    work.impl(odd.is(add, even.of(B)).giving(odd.of(high.item())), high);
    work.impl(odd.is(add, odd.of(B)).giving(even.of(carry.item())), high, carry);

    Bound shifted = A.is(mul, even.of(B));
    Bound sum = shifted.item().is(add, B);
    work.impl(zero.is(mul, B).giving(zero));
    work.impl(even.is(mul, B).giving(shifted.item()), shifted);
    work.impl(odd.is(mul, B).giving(sum.item()), shifted, sum);

    Bound above = A.is(cmp, B);
    work.impl(less.is(tie, B).giving(less));
    work.impl(equal.is(tie, B).giving(B));
    work.impl(greater.is(tie, B).giving(greater));
    work.impl(zero.is(cmp, zero).giving(equal));
    for (Type bit : List.of(even, odd)) {
      work.impl(zero.is(cmp, bit.of(B)).giving(less));
      work.impl(bit.is(cmp, zero).giving(greater));
      work.impl(bit.is(cmp, bit.of(B)).giving(above.item()), above);
      Bound broken = above.item().is(tie, bit == even ? less : greater);
      work.impl(bit.is(cmp, (bit == even ? odd : even).of(B)).giving(broken.item()), above, broken);
    }
    ask(100 * scale, 0, this::draw);
  }

  private Trait operator(String name) {
    return work.trait(name, B).withItem("Output").normalized();
  }

  private Goal draw() {
    Trait trait = pick(List.of(add, mul, cmp));
    int most = trait == mul ? 255 : 65_535;
    int a = between(1, most);
    int b = trait == cmp && chance(0.1) ? a : between(1, most);
    Type result =
        trait == cmp
            ? List.of(less, equal, greater).get(1 + Integer.signum(a - b))
            : number(trait == add ? a + b : a * b);
    return Goal.finding(number(a).is(trait, number(b)).giving(X), X, result);
  }

  private Type number(int n) {
    return n == 0 ? zero : (n % 2 == 1 ? odd : even).of(number(n / 2));
  }
}
