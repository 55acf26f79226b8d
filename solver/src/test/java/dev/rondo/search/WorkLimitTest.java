package dev.rondo.search;

import static dev.rondo.search.Example.lines;
import static dev.rondo.search.Example.nested;

import org.junit.jupiter.api.Test;

/** The least budget that gives each answer, worked out from the definition. */
class WorkLimitTest {
  private static final String PEEL = "impl Q for A {} impl<T> Q for F<T> where T: Q {}";
  private static final String BESIDE_A_BOOM = "impl<T> P for T where G<T>: Boom {}";

  @Test
  void aChainNeedsItsLength() {
    Example.of(PEEL).needs(1, "A: Q", "yes").needs(8, nested(7, "B") + ": Q", "no");
  }

  @Test
  void aGoalThatIsAskedTwiceCountsOnce() {
    Example.of(
            """
            impl P for A {} impl<T> P for F<T> where T: Q, T: R {}
            impl<T> Q for T where T: P {} impl<T> R for T where T: P {}
            """)
        .needs(31, nested(10, "A") + ": P", "yes");
  }

  @Test
  void aWarmCacheBuysNoBudget() {
    Example.of(PEEL)
        .withWork(6)
        .gives(nested(5, "A") + ": Q => yes", nested(6, "A") + ": Q => maybe(work)");
  }

  /** The proof is 1 + 4 goals, and the candidate that it cancels 3 more. Half of 7 is too few. */
  @Test
  void aCancelledCandidateCountsAsIfItHadRun() {
    Example.of(PEEL + "impl P for A where F<F<F<A>>>: Q {} impl P for A where F<F<B>>: Q {}")
        .needs(8, "A: P", "yes");
  }

  @Test
  void theRestOfAFailingWaveCountsAsIfItHadRun() {
    Example.of(PEEL + "impl P for A where F<F<F<B>>>: Q, F<F<A>>: Q {}").needs(8, "A: P", "no");
  }

  /** Each of n conjuncts gets (b - 1) / n, and the proof needs 4. */
  @Test
  void candidatesShareWhatIsLeftEvenly() {
    String proof = PEEL + BESIDE_A_BOOM + "impl P for A where F<F<F<A>>>: Q {}";
    Example.of(proof).needs(9, "A: P", "yes");
    Example.of(proof + "impl P for A where B: Boom, C: Boom {}").needs(17, "A: P", "yes");
  }

  /** The smaller conjunct has 5 nodes, so it gets 5 parts in 6. */
  @Test
  void aConjunctThatIsSmallerThanItsHeadWeighsItsSize() {
    Example.of(PEEL + BESIDE_A_BOOM + "impl<T> P for G<T> where T: Q {}")
        .needs(6, "G<F<F<F<A>>>>: P", "yes");
  }

  /** Each conjunct gets a third of b - 1, and the retry, which needs 2, a quarter of that. */
  @Test
  void aRetryGetsAQuarterOfTheTryBefore() {
    Example.of(
            BESIDE_A_BOOM
                + """
                impl<T> P for A where T: R, T: S {}
                impl R for A {} impl R for B where B: Yes {} impl S for B {}
                """)
        .needs(25, "A: P", "yes");
  }

  @Test
  void aRefutationNeedsOnlyItsCheapestNo() {
    Example.of(PEEL + "impl P for A where A: Boom, F<F<F<B>>>: Q, F<B>: Q {}")
        .needs(7, "A: P", "no");
  }

  /** The first wave binds T, at a cost of 3. */
  @Test
  void aRefutationNeedsTheWavesBeforeIt() {
    Example.of(
            PEEL
                + """
                impl<T> P for A where A: Boom, A: Rel<T>, T: R {}
                impl Rel<B> for A where F<A>: Q {} impl R for A {} impl R for C {}
                """)
        .needs(10, "A: P", "no");
  }

  /** Each split halves b - 1, so n of them need 2^(n + 1) - 1. */
  @Test
  void aProofThatDoesNotShrinkPaysForEverySplit() {
    String steps =
        lines(6, i -> "struct N%d {} impl P for N%d where N%d: P {}".formatted(i, i, i + 1));
    Example.of(BESIDE_A_BOOM + steps + "struct N6 {} impl P for N6 {}").needs(127, "N0: P", "yes");
  }

  @Test
  void aSearchThatFitsIsExactHoweverItBranches() {
    String steps =
        lines(
            40,
            i ->
                "struct N%d {} impl P for N%d where N%d: P, N%d: Yes {}".formatted(i, i, i + 1, i));
    Example.of(steps + "struct N40 {} impl P for N40 {}").needs(81, "N0: P", "yes");
  }
}
