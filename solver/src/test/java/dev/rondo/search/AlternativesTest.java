package dev.rondo.search;

import org.junit.jupiter.api.Test;

/** How the results of a goal's candidates come to one. */
class AlternativesTest {
  @Test
  void theOneCandidateThatHoldsGivesTheBindings() {
    Example.of("impl P for A where A: Fail {} impl P for B where B: Yes {}")
        .gives("exists<X> { X: P } => yes: X = B", "A: P => no", "C: P => no");
  }

  @Test
  void severalSolutionsLeaveWhatTheyShareAsHints() {
    Example.of("impl Rel<A> for F<A> {} impl Rel<B> for F<B> where B: Yes {}")
        .gives("exists<X, Y> { X: Rel<Y> } => maybe(ambiguous): X = F<_0>, Y = _0");
  }

  @Test
  void aMoreGeneralSolutionAbsorbsItsInstances() {
    Example.of(
            """
            impl P for F<A> {} impl P for F<G<B>> where B: Yes {} impl<T> P for F<T> where T: Yes {}
            """)
        .gives("exists<X> { X: P } => yes: X = F<_0>");
  }

  @Test
  void aFactDominatesAnExplosionAtNoCost() {
    Example.of("impl<T> P for F<T> {} impl<T> P for F<G<T>> where T: Boom {}")
        .needs(1, "exists<X> { X: P }", "yes: X = F<_0>")
        .needs(1, "F<G<A>>: P", "yes");
  }

  @Test
  void aProofDominatesAnExplosionThatItsBindingsCover() {
    Example.of("impl<T> P for F<T> where A: Yes {} impl P for F<A> where A: Boom {}")
        .gives("exists<X> { X: P } => yes: X = F<_0>");
  }

  @Test
  void aProofDoesNotDominateWhatMayHaveOtherSolutions() {
    Example.of("impl P for F<A> where A: Yes {} impl<T> P for F<T> where B: Boom {}")
        .gives("exists<X> { X: P } => maybe(work): X = F<_0>", "F<A>: P => yes");
  }

  @Test
  void twoSolutionsAreAmbiguousEvenBesideAnOverflow() {
    Example.of("impl P for A {} impl P for B {} impl P for C where C: Boom {}")
        .gives("exists<X> { X: P } => maybe(ambiguous, work): X = _0");
  }

  @Test
  void onlyAProofWithoutAResidualDominates() {
    Example.of(
            """
            impl<'a> P for Ref<'a> where 'a: 'static {} impl<'a> P for Ref<'a> where A: Boom {}
            impl<'a> Q for Ref<'a> where 'a: 'static {} impl<'a> Q for Ref<'a> where A: Yes {}
            impl<'a> R for Ref<'a> where 'a: 'static {} impl<'a> R for Ref<'a> where A: Fail {}
            """)
        .gives(
            "forall<'x> { Ref<'x>: P } => maybe(work)",
            "forall<'x> { Ref<'x>: Q } => yes",
            "forall<'x> { Ref<'x>: R } => yes where 'x: 'static");
  }

  @Test
  void aRigidProjectionStandsOnlyWhereNothingElseDoes() {
    Example.of(
            """
            trait Iter { type Item; }
            impl Iter for A { type Item = B; }
            impl Iter for B where B: Boom { type Item = C; }
            """)
        .gives(
            "exists<X> { <A as Iter>::Item = X } => yes: X = B",
            "exists<X> { <B as Iter>::Item = X } => maybe(work): X = _0",
            "forall<T> { if (T: Iter) { exists<X> { <T as Iter>::Item = X } } }"
                + " => yes: X = <T as Iter>::Item");
  }

  @Test
  void aRigidProjectionGivesWayToAnswersForTheSameInputs() {
    Example.of("trait Iter { type Item; } impl Iter for C { type Item = F<A>; }")
        .gives(
            "if (C: Iter<Item = F<B>>) { exists<X> { <C as Iter>::Item = X } } => maybe(ambiguous): X = F<_0>");
  }

  @Test
  void aRigidProjectionStaysBesideAnswersForNarrowerInputs() {
    String open = "exists<X, Y> { <G<X> as Iter>::Item = Y }";
    Example.of("trait Iter { type Item; } impl Iter for G<A> { type Item = F<A>; }")
        .gives(
            open + " => maybe(ambiguous): X = _0, Y = _1",
            "if (G<B>: Iter<Item = F<B>>) { " + open + " } => maybe(ambiguous): X = _0, Y = _1");
  }
}
