package dev.rondo.search;

import static dev.rondo.search.Example.lines;

import org.junit.jupiter.api.Test;

/** Components of each kind, entered at each of their members. */
class CyclesTest {
  @Test
  void anInductiveCycleHoldsOnlyByAWayOut() {
    Example.of(
            """
            impl<T> P for T where T: Q {} impl<T> Q for T where T: R {} impl<T> R for T where T: P {}
            impl<T> S for T where T: P, T: Q {} impl Q for B where B: Yes {}
            """)
        .gives("A: P => no", "A: Q => no", "A: S => no", "B: R => yes", "B: S => yes");
  }

  @Test
  void aCoinductiveCycleHoldsUnlessAConditionFails() {
    Example.of(
            """
            impl<T> Co for T where T: Do {} impl<T> Do for T where T: Co, T: P {} impl P for A {}
            """)
        .gives("A: Co => yes", "A: Do => yes", "B: Co => no", "B: Do => no");
  }

  @Test
  void aMixedCycleHoldsOnlyThroughItsCoinductivePart() {
    Example.of(
            """
            impl<T> Co for T where T: P {} impl<T> P for T where T: Co {} impl Co for B where B: Co {}
            """)
        .gives("A: Co => no", "A: P => no", "B: P => yes", "B: Co => yes");
  }

  @Test
  void anInductiveCycleGathersItsSolutions() {
    Example.of(
            """
            impl P for A {} impl<T> P for T where T: P {}
            impl Q for A {} impl<T> Q for F<T> where T: Q {}
            """)
        .gives(
            "exists<X> { X: P } => yes: X = A", "exists<X> { X: Q } => maybe(ambiguous): X = _0");
  }

  @Test
  void aCoinductiveCycleNarrowsToItsSolution() {
    Example.of(
            "impl<T> Co for T where T: Do {} impl<T> Do for T where T: Co, T: P {} impl P for A {}")
        .gives("exists<X> { X: Co } => yes: X = A", "exists<X> { X: Do } => yes: X = A");
  }

  @Test
  void aCoinductiveCycleKeepsItsResidual() {
    Example.of(
            """
            impl<'a> Co for Ref<'a> where Ref<'a>: Do {}
            impl<'a> Do for Ref<'a> where Ref<'a>: Co, 'a: 'static {}
            """)
        .gives("forall<'x> { Ref<'x>: Co } => yes where 'x: 'static");
  }

  @Test
  void aNegationInsideACycleIsUndecidedAndOneOutsideIsNot() {
    Example.of(
            "forall { A: P if not { A: Q } } impl<T> Q for T where T: P {} impl P for B where B: Q {}")
        .gives("A: P => maybe(ambiguous)", "A: Q => maybe(ambiguous)", "not { B: P } => yes");
  }

  @Test
  void aStepMayAskGoalsOutsideTheCycle() {
    Example.of(
            """
            impl<T> Co for T where T: Do {} impl<T> Do for F<T> where A: Co, T: Q {}
            impl Do for A where A: Co {} impl Q for B where B: R {} impl R for B where B: Yes {}
            impl P for A {} impl<T, U> P for U where T: P, T: Rel<U> {}
            impl Rel<A> for A where B: Q {}
            """)
        .gives("exists<X> { F<X>: Co } => yes: X = B", "exists<X> { X: P } => yes: X = A");
  }

  @Test
  void aCycleThatAStepLeadsBackToJoinsIt() {
    Example.of(
            """
            impl Rel<A> for A {} impl<T, U> Rel<U> for A where A: Rel<T>, T: Q, U: R {}
            impl<T> Q for A where A: Rel<T> {} impl R for A {}
            """)
        .gives("exists<X> { A: Rel<X> } => yes: X = A", "A: Q => yes");
  }

  @Test
  void aMemberMayChangeAsOftenAsTheFixpointLimit() {
    Example twice = Example.of("impl P for A {} impl<T> P for F<T> where T: P {}");
    twice.withFixpoint(2).gives("exists<X> { X: P } => maybe(ambiguous): X = _0");
    twice.withFixpoint(1).gives("exists<X> { X: P } => maybe(fixpoint): X = _0");
  }

  @Test
  void aCoinductiveAnswerThatGrowsMeetsTheNearerLimit() {
    Example growing = Example.of("impl<T> Co for F<T> where T: Co {}");
    growing.withFixpoint(5).gives("exists<X> { X: Co } => maybe(fixpoint): X = _0");
    growing.withSize(5).gives("exists<X> { X: Co } => maybe(size): X = F<_0>");
  }

  @Test
  void aCycleCostsAsMuchWorkAsItHasMembers() {
    Example.of(ring(12, "Co", "")).needs(12, "N0: Co", "yes");
    Example.of(ring(12, "P", "")).needs(12, "N5: P", "no");
    Example.of(ring(12, "Co", ", A: Yes")).needs(13, "N0: Co", "yes");
  }

  @Test
  void aCycleThatReachesAnExplosionIsUnrolled() {
    Example.of("impl<T> Co for T where T: Co, T: Boom {}").gives("A: Co => maybe(work)");
  }

  @Test
  void aCycleBesideAnExplosionIsSolved() {
    Example.of(ring(5, "Co", "") + "impl P for A where A: Boom {} impl P for A where N0: Co {}")
        .needs(11, "A: P", "yes");
  }

  static String ring(int members, String trait, String more) {
    return lines(
        members,
        i ->
            "struct N%d {} impl %s for N%d where N%d: %s%s {}"
                .formatted(i, trait, i, (i + 1) % members, trait, more));
  }

  @Test
  void aFrameThatLosesItsLastHolderByItsOwnNoPublishesNothing() {
    Example.of(
            """
            trait P0 {} trait P1 {} trait P2 {} trait P3 {} trait P4 {} trait P5 {} trait P6 {}
            #[non_enumerable] trait Open {}
            forall<> { A: P0 if A: P0 }
            forall<> { A: P0 if A: P5, A: P6, A: P2 }
            forall<> { A: P0 if A: P4, A: P2, A: P1 }
            forall<> { A: P1 if A: P6, A: P4, A: P3 }
            forall<> { A: P2 }
            forall<> { A: P3 if A: P6, exists<T> { T: Open }, A: P3 }
            forall<> { A: P3 if A: P2, A: P4 }
            forall<> { A: P4 if exists<T> { T: Open } }
            forall<> { A: P5 if A: P0, A: P6 }
            forall<> { A: P5 if A: P2, A: P1 }
            forall<> { A: P6 if exists<T> { T: Open }, A: P2, A: P6 }
            """)
        .gives("A: P0 => no", "A: P3 => maybe(ambiguous)");
  }
}
