package dev.rondo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Explanation.Candidate;
import dev.rondo.Explanation.Reason;
import dev.rondo.Explanation.RootCause;
import dev.rondo.Explanation.Step;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.syntax.ChalkFile;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ExplanationTest {
  private static final String LIBRARY =
      """
      trait Clone {} trait Debug {} trait Iterator { type Item; }
      struct Vec<T> {} struct Map<K, V> {} struct File {}
      impl Clone for u32 {} impl Clone for bool {} impl Debug for bool {}
      impl<T> Clone for Vec<T> where T: Clone {}
      impl<K, V> Clone for Map<K, V> where V: Debug, K: Clone {}
      impl<T> Iterator for Vec<T> { type Item = T; }
      """;

  private static Explanation explain(String program, String goal) {
    return explain(program, goal, Options.DEFAULT);
  }

  private static Explanation explain(String program, String goal, Options options) {
    ChalkFile file = ChalkFile.parse(program);
    return Solver.of(file.program(), options).explain(file.parseGoal(goal));
  }

  /** Each goal once, with its premises in brackets. */
  private static String outline(Step step, Set<Step> seen) {
    if (!seen.add(step)) {
      return "^" + step.goal();
    }
    return step.goal()
        + step.candidates()
            .map(
                it -> it.premises().map(premise -> outline(premise, seen)).mkString("[", "; ", "]"))
            .mkString();
  }

  private static String outline(Explanation explanation) {
    return outline(explanation.root(), new HashSet<>());
  }

  @Test
  void aProofNamesEachImplWithItsArgumentsAndWhereClausesAsWritten() {
    Candidate map = explain(LIBRARY, "Map<Vec<u32>, bool>: Clone").root().chosen();

    assertThat(map.impl().orElseThrow().span().line()).isEqualTo(5);
    assertThat(map.arguments().mkString(", ")).isEqualTo("Vec<u32>, bool");
    assertThat(map.premises().map(Step::goal).mkString("; "))
        .isEqualTo("bool: Debug; Vec<u32>: Clone");
  }

  @Test
  void aProofIsAboutTheInferredTypes() {
    Explanation proof = explain(LIBRARY, "exists<V> { Map<u32, V>: Clone }");

    assertThat(proof.root().chosen().arguments().mkString(", ")).isEqualTo("u32, bool");
    assertThat(proof.root().chosen().premises().head().goal()).hasToString("bool: Debug");
  }

  @Test
  void theChosenImplIsFoundBehindAProjection() {
    Step root = explain(LIBRARY, "<Vec<u32> as Iterator>::Item: Clone").root();

    assertThat(root.chosen().impl().orElseThrow().header()).hasToString("u32: Clone");
  }

  @Test
  void aHypothesisIsGivenInTheGoalsOwnNames() {
    Step root = explain(LIBRARY, "forall<A> { if (A: Clone) { Vec<A>: Clone } }").root();
    Candidate hypothesis = root.chosen().premises().head().chosen();

    assertThat(root.goal()).hasToString("Vec<A>: Clone");
    assertThat(hypothesis.rule()).isEqualTo("hypothesis");
    assertThat(hypothesis.source()).hasToString("FromEnv(A: Clone)");
  }

  @Test
  void aHypothesisThatIsTheGoalComesBeforeThoseThatImplyItAndBeforeImpls() {
    String program =
        """
        trait Early where Self: Mid {} trait Mid {} trait Tail where Self: Mid {}
        impl<T> Mid for T {}
        """;
    String stated = "forall<A> { if (A: Early; A: Mid; A: Tail) { A: Mid } }";
    String implied = "forall<A> { if (A: Tail) { A: Mid } }";

    assertThat(explain(program, stated).root().chosen().source()).hasToString("FromEnv(A: Mid)");
    assertThat(explain(program, implied).root().chosen().source()).hasToString("FromEnv(A: Tail)");
  }

  @Test
  void aProofNeverRestsOnItself() {
    String program =
        """
        trait A {} trait B {} trait Z {} impl Z for u8 {}
        impl A for u8 where u8: A {} impl A for u8 where u8: B {}
        impl B for u8 where u8: A {} impl B for u8 where u8: Z {}
        """;

    assertThat(outline(explain(program, "u8: A"))).isEqualTo("u8: A[u8: B[u8: Z[]]]");
  }

  @Test
  void aCoinductiveLoopIsAProofButAMixedOneIsNot() {
    String program =
        """
        #[coinductive] trait C {} #[coinductive] trait D {} trait B {}
        impl C for u8 where u8: B {} impl B for u8 where u8: C {}
        impl C for u8 where u8: D {} impl D for u8 where u8: C {}
        """;

    assertThat(outline(explain(program, "u8: C"))).isEqualTo("u8: C[u8: D[^u8: C]]");
  }

  @Test
  void ofTwoValidImplsTheSameIsChosenUnderEverySchedule() {
    String program =
        """
        trait P {} trait Fast {} trait Deep {} struct W<T> {}
        impl<T> P for T where T: Fast {} impl<T> P for T where T: Deep {}
        impl<T> Fast for T {} impl Deep for u8 {} impl<T> Deep for W<T> where T: Deep {}
        """;
    for (int seed = 0; seed < 20; seed++) {
      Schedule schedule = new Schedule(Policies.named("random", seed), 1, 2);
      assertThat(outline(explain(program, "W<W<u8>>: P", Options.DEFAULT.withSchedule(schedule))))
          .isEqualTo("W<W<u8>>: P[W<W<u8>>: Deep[W<u8>: Deep[u8: Deep[]]]]");
    }
  }

  @Test
  void aLongProofNeedsNoStack() {
    StringBuilder program = new StringBuilder("trait T {} struct S0 {} impl T for S0 {}");
    for (int i = 1; i <= 20_000; i++) {
      program.append("struct S%d {} impl T for S%<d where S%d: T {}\n".formatted(i, i - 1));
    }
    int links = 0;
    Step step = explain(program.toString(), "S20000: T").root();
    for (; !step.chosen().premises().isEmpty(); step = step.chosen().premises().head()) {
      links++;
    }

    assertThat(links).isEqualTo(20_000);
  }

  @Test
  void aFailureGivesEveryRootCauseWithItsChainAndNearMisses() {
    Explanation failure = explain(LIBRARY, "Map<Vec<File>, u32>: Clone");
    RootCause deeper = failure.rootCauses().last();

    assertThat(failure.rootCauses().map(it -> it.step().goal()).mkString("; "))
        .isEqualTo("u32: Debug; File: Clone");
    assertThat(deeper.reason()).isEqualTo(Reason.NO_CANDIDATE);
    assertThat(deeper.requiredBy().map(Step::goal).mkString("; "))
        .isEqualTo("Vec<File>: Clone; Map<Vec<File>, u32>: Clone");
    assertThat(failure.rootCauses().head().nearMisses().single().header())
        .hasToString("bool: Debug");
  }

  @Test
  void cyclesConflictsAndNegationsAreNamed() {
    String program =
        "trait A {} trait B {} trait L {} impl A for u8 {} impl B for i8 {}"
            + "impl L for u8 where u8: L {}";

    assertThat(explain(program, "u8: L").rootCauses().single().reason()).isEqualTo(Reason.CYCLE);
    assertThat(explain(program, "exists<T> { T: A, T: B }").rootCauses().single().reason())
        .isEqualTo(Reason.CONFLICT);
    assertThat(explain(program, "not { u8: A }").rootCauses().single().reason())
        .isEqualTo(Reason.NEGATED_GOAL_HOLDS);
  }

  @Test
  void anAmbiguityNamesTheCompetingImplsAndTheVariableToAnnotate() {
    RootCause cause =
        explain(LIBRARY, "exists<V, K> { Map<Vec<K>, V>: Clone }").rootCauses().single();

    assertThat(cause.reason()).isEqualTo(Reason.COMPETING_CANDIDATES);
    assertThat(cause.unknowns()).containsExactly("K");
    assertThat(cause.step().candidates()).hasSize(4);
  }

  @Test
  void anOverflowShowsTheGrowingChainAndItsLimit() {
    String program =
        "trait G {} trait X {} struct L<T> {} struct R<T> {} impl<T> G for T where L<T>: G {}"
            + "impl<T> X for T where L<T>: X, R<T>: X {}";
    Options tight = Options.DEFAULT.withLimits(new Limits(12, 100, 8));
    RootCause tall = explain(program, "u8: G", tight).rootCauses().single();
    RootCause wide = explain(program, "u8: X", tight).rootCauses().single();

    assertThat(tall.reason()).isEqualTo(Reason.LIMIT);
    assertThat(tall.step().causes()).containsExactly(Cause.SIZE);
    assertThat(tall.requiredBy()).hasSize(12);
    assertThat(wide.step().causes()).containsExactly(Cause.WORK);
    assertThat(wide.requiredBy().takeRight(2).map(Step::goal).mkString("; "))
        .isEqualTo("L<u8>: X; u8: X");
  }
}
