package dev.rondo.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.Solutions;
import dev.rondo.runtime.Schedule;
import org.junit.jupiter.api.Test;

/** Waves, merged answers and retries. */
class ConjunctionsTest {
  private static final String CHOICES =
      """
      impl P for A {} impl P for B {}
      impl Q for B {}
      impl R for C {}
      impl Rel<B> for A {} impl Rel<C> for B {}
      """;

  @Test
  void aConjunctIsAskedAgainOnceAnotherHasBoundItsUnknown() {
    Example.of(CHOICES)
        .gives(
            "exists<X> { X: P, X: Q } => yes: X = B",
            "exists<X> { X: Q, X: P } => yes: X = B",
            "exists<X> { X: P, X: R } => no",
            "exists<X, Y> { X: P, Y: Q } => maybe(ambiguous): X = _0, Y = B");
  }

  @Test
  void answersOfOneWaveThatClashAreNo() {
    Example.of(CHOICES).gives("exists<X> { X: Q, X: R } => no");
  }

  @Test
  void bindingsPassAlongAChainWrittenInAnyOrder() {
    Example.of(CHOICES)
        .needs(4, "exists<X, Y> { Y: R, X: Rel<Y>, A: Rel<X> }", "yes: X = B, Y = C");
  }

  @Test
  void aFailingWaveSparesTheLaterOnes() {
    Example.of(CHOICES)
        .needs(2, "exists<X> { X: Boom, F<X>: Boom, A: Fail }", "no")
        .needs(2, "exists<X> { X: Boom, F<X>: Fail }", "no");
  }

  @Test
  void hintsAreEnoughToRefuteAnotherConjunct() {
    Example.of(CHOICES + "impl S for F<A> {} impl S for F<B> {}")
        .gives("exists<X> { X: S, X: P } => no");
  }

  @Test
  void aConjunctIsNotAskedAgainForItsOwnHints() {
    Example.of("impl S for F<A> {} impl S for F<B> {} impl<T> P for T where T: S {}")
        .needs(2, "exists<X> { X: P }", "maybe(ambiguous): X = F<_0>");
  }

  @Test
  void theHintsOfAnOverflowBindNothing() {
    Example.of("impl P for F<A> where A: Boom {} impl<T> Q for T where T: P {}")
        .gives(
            "exists<X> { X: P } => maybe(work): X = F<A>",
            "exists<X> { X: Q } => maybe(work): X = _0");
  }

  @Test
  void onlyTheLatestTryGivesCauses() {
    Example.of("impl P for A where A: Boom {} impl P for B {} impl Q for B {}")
        .gives("exists<X> { X: P, X: Q } => yes: X = B");
  }

  @Test
  void theCausesOfUnfinishedConjunctsAreJoined() {
    Example.of(CHOICES).gives("exists<X> { X: P, A: Boom } => maybe(ambiguous, work): X = _0");
  }

  @Test
  void aNegationWaitsForItsUnknowns() {
    Example.of(CHOICES)
        .gives(
            "exists<X> { not { X: R }, X: Q } => yes: X = B",
            "exists<X> { not { X: P }, X: Q } => no",
            "exists<X> { not { X: Fail } } => maybe(ambiguous): X = _0",
            "not { A: Boom } => maybe(work)",
            "forall<T> { not { T: Q } } => no",
            "forall<T> { not { T: Fail } } => yes");
  }

  @Test
  void unknownsThatAreSubtypesWaitForABinding() {
    Example.of(CHOICES)
        .gives(
            "exists<X, Y> { Subtype(X, Y) } => maybe(ambiguous): X = _0, Y = _1",
            "exists<X, Y> { Subtype(X, Y), X: Q } => yes: X = B, Y = B",
            "exists<X, Y> { Subtype(X, Y), X: Q, Y: R } => no",
            "exists<X, Y> { Subtype(X, Y), X = A, Y = B } => no");
  }

  @Test
  void aGoalUnderAQuantifierIsTheSameAtAnyDepth() {
    Example.of(
            """
            trait Iter { type Item; } impl<T> Iter for T { type Item = A; }
            forall<T> { T: Co if forall<U> { U: Co } }
            forall<T> { T: Do if forall<U> { <U as Iter>::Item = A, exists<V> { U: Do } } }
            """)
        .needs(2, "A: Co", "yes")
        .gives("A: Do => yes");
  }

  @Test
  void anAliasInAnAnswerIsEquatedWithWhatItMeets() {
    Example.of(
            """
            trait Iter { type Item; } impl Iter for A { type Item = B; }
            impl P for <A as Iter>::Item {} impl Q for B {} impl R for C {}
            """)
        .gives("exists<X> { X: P, X: Q } => yes: X = B", "exists<X> { X: P, X: R } => no");
  }

  @Test
  void whatAConjunctionLeavesUndecidedIsSplitIntoSolutions() {
    Example both = Example.of(CHOICES + "impl S for A {} impl S for B {} impl S for C {}");
    Solutions solutions =
        both.solver(Schedule.DEFAULT).solutions(both.goal("exists<X> { X: P, X: S, B: Q }"));
    assertThat(solutions.stream().map(Answer::toString))
        .containsExactly("yes: X = A", "yes: X = B");
  }

  @Test
  void aNegationIsInTheFirstWaveIfItIsGroundAndOtherwiseInTheLast() {
    Example.of(CHOICES)
        .needs(3, "exists<X> { X: Boom, not { A: Yes } }", "no")
        .needs(4, "exists<X> { not { X: R }, A: Rel<X> }", "yes: X = B");
  }
}
