package dev.rondo.search;

import static dev.rondo.search.Example.nested;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.infer.Bindings;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** One clause applied to one goal, with its waves answered by hand. */
class CandidateTest {
  private static void answer(Conjunction candidate, Bare bare, Result result) {
    for (Conjunct each = candidate.startWave(); each != null; each = each.nextInWave) {
      assertThat(bare.space().goals.holds(candidate.goalOf(each))).isTrue();
      each.result = result;
    }
    candidate.mergeWave();
  }

  @Test
  void headBindingsStayWhatTheHeadAloneSaid() {
    Bare bare = Bare.of(Example.of("impl<T> Rel<F<T>> for A where T: P {}"));
    Conjunction candidate = bare.candidate("exists<X> { A: Rel<X> }");
    answer(candidate, bare, Result.yes(new Term[] {Types.STR}, Bindings.NONE));

    assertThat(candidate.result()).hasToString("yes [F<str>]");
    assertThat(Arrays.toString(candidate.headBindings())).isEqualTo("[F<_0>]");
  }

  /** The head has 6 nodes once it is matched, and only 3 as it was asked. */
  @Test
  void aConjunctIsWeighedAgainstTheMatchedHead() {
    Bare bare = Bare.of(Example.of("impl Rel<F<F<F<A>>>> for A where F<F<A>>: Q {}"));
    assertThat(bare.candidate("exists<X> { A: Rel<X> }").weight).isEqualTo(4);
  }

  @Test
  void aWaveNamesTheGoalsThatItStillWaitsFor() {
    Conjunction candidate =
        Bare.of(Example.of("impl P for A where A: Q, A: R, A: S {}")).candidate("A: P");
    Conjunct wave = candidate.startWave();
    for (Conjunct each = wave; each != null; each = each.nextInWave) {
      assertThat(candidate.goalOf(each)).isNotNull();
    }
    wave.nextInWave.result = Result.YES;
    assertThat(wave).hasToString("A: Q, A: S");
  }

  @Test
  void aHeadThatIsTooDeepToWalkIsAnOverflow() {
    Example.of("impl<T> Rel<" + nested(300, "T") + "> for A {}")
        .withSize(3)
        .gives("exists<X> { A: Rel<X> } => maybe(size): X = _0");
  }

  @Test
  void anEqualityThatFailsUnderAQuantifierFailsTheWhole() {
    Example.of("")
        .gives("A: Yes, forall<T> { T = A } => no", "A: Yes, exists<T> { T = A, T = B } => no");
  }

  @Test
  void aNegationWaitsForAnUnknownInItsHypotheses() {
    Example.of("impl Q for B {} impl P for B {}")
        .gives("exists<X> { X: Q, if (X: P) { not { A: P } } } => yes: X = B");
  }
}
