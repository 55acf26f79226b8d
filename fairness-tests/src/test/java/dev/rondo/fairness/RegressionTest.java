package dev.rondo.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.fairness.reference.Reference;
import dev.rondo.syntax.ChalkFile;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

/** Small programs on which a simpler reading of the semantics goes wrong. */
class RegressionTest {
  @Test
  void equalResultsDoNotDropEachOther() {
    assertThat(answer("p. p.", "p.")).isEqualTo("yes");
  }

  @Test
  void coinductiveMembersStartAfreshBeforeEachInductiveStep() {
    assertThat(answer("c :- c, i. i :- d. d :- d. d :- c.", "c. i. d.")).isEqualTo("yes");
  }

  @Test
  void cancellingADominatedCandidateIsNotOptional() {
    String clauses = "r :- q(Y). r :- r. q(b). q(X) :- r, fail. q(a) :- t. t :- u. t :- r. u.";
    assertThat(answer(clauses, "r. q(X). t.")).isEqualTo("maybe(ambiguous)");
  }

  @Test
  void aComponentIsCachedAndEvictedWhole() {
    assertThat(answer("r :- r. r :- q(Y). q(a) :- r. q(b).", "r. q(X). q(a).")).isEqualTo("yes");
  }

  @Test
  void valuesMoveOneWay() {
    String clauses = "p(b). p(a) :- p(X). p(X) :- q(a), q(X). q(X) :- p(X).";
    assertThat(answer(clauses, "p(X). q(X). p(a).")).isEqualTo("maybe(ambiguous): X = _0");
  }

  @Test
  void sizeIsCheckedAfterReduction() {
    String clauses = "p(f(X)) :- t. t. p(f(X)) :- e(X). e(f(f(a))).";
    assertThat(answer(clauses, "p(X). e(X).", Limits.DEFAULT.withSize(3)))
        .isEqualTo("yes: X = f<_0>");
  }

  /** Once {@code p(X)} is proved, only the candidate that it is about to cancel holds p(a). */
  @Test
  void aFrameThatOnlyItsOwnCandidateHoldsIsNotRefutedByCancellingIt() {
    ChalkFile file =
        ChalkFile.parse(Horn.program("p(a) :- q(b). p(a) :- p(a). q(b). q(b).", "p(X). p(a)."));
    assertThat(OneAnswer.of(file).withSchedules(1_000).check()).allMatch(Answer::isYes);
  }

  @Test
  void theVariablesOfAResidualCountTowardsAnAnswersSize() {
    String program =
        """
        struct A {} struct Pair<T, U> {} trait Iter { type Item; }
        impl<T, U> Iter for Pair<U, A> where T: 'static { type Item = T; }
        goal { exists<X> { <X as Iter>::Item: Iter<Item = A> } }
        """;
    assertThat(firstAnswer(program, Limits.DEFAULT.withSize(3))).startsWith("maybe(size)");
    assertThat(firstAnswer(program, Limits.DEFAULT.withSize(4))).startsWith("yes");
  }

  @Test
  void aVariableThatAnAnswerDoesNotMentionIsNoPartOfItsSize() {
    String program =
        """
        struct A {} #[coinductive] trait Do {}
        impl<T, U> Do for U where T: 'static, T: Do {}
        goal { A: Do }
        """;
    assertThat(firstAnswer(program, new Limits(3, 120, 3))).isEqualTo("maybe(fixpoint)");
  }

  private static String answer(String clauses, String goals) {
    return answer(clauses, goals, Limits.DEFAULT);
  }

  private static String answer(String clauses, String goals, Limits limits) {
    return firstAnswer(Horn.program(clauses, goals), limits);
  }

  /** The other goals are there to warm the cache. All must agree with the reference. */
  private static String firstAnswer(String program, Limits limits) {
    ChalkFile file = ChalkFile.parse(program);
    List<Answer> answers = OneAnswer.of(file).withLimits(limits).check();
    Reference reference = new Reference(file.program(), limits);
    assertThat(answers)
        .containsExactlyElementsOf(file.goals().map(it -> reference.solve(it.term())));
    return answers.head().toString();
  }
}
