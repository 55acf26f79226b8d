package dev.rondo.search;

import org.junit.jupiter.api.Test;

/** Each measure of size, at the limit and one past it. */
class SizeLimitTest {
  @Test
  void theHeightOfAGoal() {
    Example.of("").withSize(3).gives("F<F<A>>: Yes => yes", "F<F<F<A>>>: Yes => maybe(size)");
  }

  @Test
  void theVariablesOfAGoal() {
    Example.of("")
        .withSize(2)
        .gives(
            "exists<X, Y> { (X, Y, X): Fail } => no",
            "exists<X, Y, Z> { (X, Y, Z): Fail } => maybe(size): X = _0, Y = _1, Z = _2");
  }

  @Test
  void theHypothesesOfAGoal() {
    Example.of("")
        .withSize(2)
        .gives(
            "if (A: P; F<B>: P) { A: P } => yes",
            "if (A: P; B: P; C: P) { A: P } => maybe(size)",
            "if (A: P; F<F<B>>: P) { A: P } => maybe(size)");
  }

  @Test
  void theHeightOfAnAnswer() {
    Example deep = Example.of("impl<T> P for F<T> where T: Q {} impl Q for F<F<A>> {}");
    deep.withSize(4).gives("exists<X> { X: P } => yes: X = F<F<F<A>>>");
    deep.withSize(3).gives("exists<X> { X: P } => maybe(size): X = _0");
  }

  @Test
  void theHeightOfAResidual() {
    Example deep = Example.of("impl<T> P for T where F<F<T>>: 'static {}");
    deep.withSize(3).gives("forall<T> { T: P } => yes where F<F<T>>: 'static");
    deep.withSize(2).gives("forall<T> { T: P } => maybe(size)");
  }

  @Test
  void aGoalThatGrowsIsNeverRefuted() {
    Example.of("impl<T> P for T where F<T>: P {}")
        .withSize(20)
        .gives("A: P => maybe(size)", "not { A: P } => maybe(size)");
  }

  @Test
  void unknownsThatMustHoldEachOtherOverflow() {
    Example.of("#[variance(Covariant)] struct Out<T> {}")
        .withSize(6)
        .gives("not { exists<X, Y> { Subtype(X, Y), Subtype(Out<Y>, X) } } => maybe(size)");
  }

  @Test
  void aHeadThatBindsAnUnknownToSomethingTooTallIsAnOverflow() {
    Example.of(
            "forall<T, U, V> { T: P if U = F<F<F<A>>>, V = F<F<F<U>>>, T = F<F<F<V>>>, T: Fail }")
        .withSize(3)
        .gives("exists<X> { X: P } => maybe(size): X = _0");
  }

  @Test
  void aHeadThatClashesIsNoCandidateHoweverDeepItIs() {
    Example.of("trait Two<X, Y> {} impl<T> Two<%s, B> for A {}".formatted(Example.nested(300, "T")))
        .withSize(8)
        .gives(
            "exists<X> { A: Two<X, C> } => no",
            "exists<X> { A: Two<X, B> } => maybe(size): X = _0");
  }
}
