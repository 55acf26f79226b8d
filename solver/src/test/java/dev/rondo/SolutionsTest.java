package dev.rondo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rondo.syntax.ChalkFile;
import io.vavr.collection.List;
import java.util.NoSuchElementException;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class SolutionsTest {
  private static final String TYPES =
      """
      struct A {} struct B {} struct C {} struct D {} struct Vec<T> {} struct Box<T> {}
      trait Few {} impl Few for Vec<Vec<A>> {} impl Few for B {} impl Few for A {}
      trait Any {} impl Any for A {}
      impl<T> Any for Vec<T> where T: Any {} impl<T> Any for Box<T> where T: Any {}
      """;
  private static final Options QUICK = Options.DEFAULT.withLimits(new Limits(64, 20_000, 64));

  private static Solutions solutions(String items, String goal) {
    ChalkFile file = ChalkFile.parse(TYPES + items);
    return Solver.of(file.program(), QUICK).solutions(file.parseGoal(goal));
  }

  private static List<String> values(Iterable<Answer> answers) {
    return List.ofAll(answers).map(answer -> answer.bindings().values().mkString(" "));
  }

  private static void assertAll(String items, String goal, String... expected) {
    Solutions found = solutions(items, goal);
    assertEquals(List.of(expected).sorted(), values(found.take(100)).sorted());
    assertTrue(found.isComplete());
  }

  private static void assertOnlyKnows(String items, String goal, String... expected) {
    Solutions found = solutions(items, goal);
    assertEquals(List.of(expected).sorted(), values(found.take(100)).sorted());
    assertFalse(found.isComplete());
  }

  @Test
  void aFiniteListIsSmallestFirstAndCompleteOnlyAtItsEnd() {
    Solutions found = solutions("", "exists<T> { T: Few }");
    assertEquals(List.of("A", "B"), values(found.take(2)));
    assertFalse(found.isComplete());
    assertEquals(List.of("Vec<Vec<A>>"), values(found.take(1)));
    assertTrue(found.isComplete());
    assertThrows(NoSuchElementException.class, found::next);
  }

  @Test
  void anEndlessListIsLazyAndFair() {
    assertEquals(
        List.of(
            "A", "Box<A>", "Vec<A>", "Box<Box<A>>", "Box<Vec<A>>", "Vec<Box<A>>", "Vec<Vec<A>>"),
        values(solutions("", "exists<T> { T: Any }").stream().limit(7).toList()));
  }

  @Test
  void aGoalWithoutUnknownsHasOneSolutionOrNone() {
    assertAll("", "A: Few", "");
    assertAll("", "C: Few");
  }

  @Test
  void aFiniteBoundCutsAnEndlessOneShortInEitherOrder() {
    assertAll("", "exists<T> { T: Any, T: Few }", "A", "Vec<Vec<A>>");
    assertAll("", "exists<T> { T: Few, T: Any }", "A", "Vec<Vec<A>>");
  }

  @Test
  void repeatsAndInstancesOfASolutionAreLeftOut() {
    assertAll(
        "trait M {} impl M for A {} impl M for A {} impl M for Vec<A> {} impl<T> M for Vec<T> {}",
        "exists<T> { T: M }",
        "A",
        "Vec<_0>");
  }

  @Test
  void leftRecursionOverACyclicGraphEnds() {
    String graph =
        """
        trait Path<T> {} impl Path<B> for A {} impl Path<C> for B {} impl Path<B> for C {}
        impl Path<A> for D {} forall<X, Y, Z> { X: Path<Z> if X: Path<Y>, Y: Path<Z> }
        """;
    assertAll(graph, "exists<T> { A: Path<T> }", "B", "C");
    assertAll(graph, "exists<T> { T: Path<T> }", "B", "C");
  }

  @Test
  void endlesslyManyWitnessesAreOneSolution() {
    assertAll("", "exists<T> { T: Few, exists<U> { U: Any } }", "A", "B", "Vec<Vec<A>>");
  }

  @Test
  void anExplodingBranchHidesNoLargerSolutionAndIsNotCalledComplete() {
    Solutions found =
        solutions(
            """
            trait E {} trait Go<T> {} impl E for A {} impl<T> E for Vec<T> where T: E {}
            impl<T> E for T where A: Go<T> {}
            impl<S, T> Go<T> for S where Vec<S>: Go<T> {} impl<S, T> Go<T> for S where Box<S>: Go<T> {}
            """,
            "exists<T> { T: E }");
    assertEquals(List.of("A", "Vec<A>", "Vec<Vec<A>>", "Vec<Vec<Vec<A>>>"), values(found.take(4)));
    assertFalse(found.isComplete());
  }

  @Test
  void aBranchThatGrowsForEverEndsAtTheLimits() {
    assertOnlyKnows(
        "trait G {} impl G for A {} impl<T> G for Box<T> where Box<Vec<T>>: G {}",
        "exists<T> { T: G }",
        "A");
  }

  @Test
  void solutionsThatDoubleEndBeforeTheyAreTooLargeToPrint() {
    Solutions found =
        solutions(
            "trait P {} impl P for A {} impl<T> P for (T, T) where T: P {}", "exists<T> { T: P }");
    assertEquals(15, found.take(100).size());
    assertFalse(found.isComplete());
  }

  @Test
  void aTraitThatCannotBeListedWaitsForOneThatCan() {
    String send = "#[auto] trait Send {} impl !Send for B {}";
    assertOnlyKnows(send, "exists<T> { T: Send }");
    assertAll(send, "exists<T> { T: Send, T: Few }", "A", "Vec<Vec<A>>");
    assertAll("", "exists<T> { not { T: Any }, T: Few }", "B");
  }

  @Test
  void coinductiveCyclesAreProofs() {
    assertAll(
        "#[coinductive] trait Co {} impl Co for A where B: Co {} impl Co for B where A: Co {}",
        "exists<T> { T: Co }",
        "A",
        "B");
    String loop = "#[coinductive] trait Co {} impl<T> Co for T where T: Co, T: Few {}";
    assertAll(loop, "exists<T> { T: Co }", "A", "B", "Vec<Vec<A>>");
  }

  @Test
  void aCoinductiveCycleThroughATableWaitsForItsSibling() {
    String items = "#[coinductive] trait Co {} impl<T> Co for T where T: Co, T: Far0 {}";
    for (int length = 0; length < 6; length++) {
      items += "trait Far%d {}".formatted(length);
      String link = "impl<T> Far" + length + " for T where T: ";
      assertAll(items + link + "Few {}", "exists<T> { T: Co }", "A", "B", "Vec<Vec<A>>");
      items += link + "Far" + (length + 1) + " {}";
    }
  }

  @Test
  void associatedTypesAreNormalizedForEachSolution() {
    assertAll(
        """
        trait Src { type Out; }
        impl Src for A { type Out = u8; } impl Src for B { type Out = Vec<<A as Src>::Out>; }
        """,
        "exists<T, U> { T: Src<Out = U> }",
        "A u8",
        "B Vec<u8>");
    assertAll(
        "trait Src { type Out; } impl Src for A { type Out = u8; } impl Src for B { type Out = u8; }",
        "exists<T> { <T as Src>::Out = u8 }",
        "A",
        "B");
  }

  @Test
  void aRigidProjectionOfAnUnknownTypeLeavesTheListOpen() {
    String items = "trait Src { type Out; } impl Src for A { type Out = u8; }";
    assertOnlyKnows(items, "exists<T, U> { <T as Src>::Out = U }", "A u8");
    assertAll(items, "forall<X> { exists<T> { <X as Src>::Out = <T as Src>::Out } }", "X");
  }

  @Test
  void hypothesesAreSolutionsOnlyWhereTheyCanBeNamed() {
    String items = "trait H {} impl H for A {} impl H for B {}";
    assertAll(items, "forall<X> { if (X: H) { exists<T> { T: H } } }", "A", "B", "X");
    assertAll(items, "exists<T> { forall<X> { if (X: H) { T: H } } }", "A", "B");
  }

  @Test
  void eachSolutionHasItsOwnResidual() {
    Solutions found =
        solutions(
            "trait R<'a> {} impl<'a> R<'a> for A {} impl<'a> R<'a> for B where 'a: 'static {}",
            "forall<'a> { exists<T> { T: R<'a> } }");
    assertEquals(
        List.of("yes: T = A", "yes: T = B where 'a: 'static"), found.take(3).map(Answer::toString));
  }

  @Test
  void aHugeProductStartsAtOnce() {
    String items =
        List.range(0, 500).map(i -> "struct S%d {} impl W for S%d {}".formatted(i, i)).mkString();
    Solutions found = solutions("trait W {}" + items, "exists<T, U, V> { T: W, U: W, V: W }");
    assertEquals(600, values(found.take(600)).distinct().size());
  }

  @Test
  void aListThatWasInterruptedNeverClaimsToBeComplete() {
    Solutions found = solutions("", "exists<T> { T: Few }");
    Thread.currentThread().interrupt();
    try {
      assertThrows(CancellationException.class, found::hasNext);
    } finally {
      assertTrue(Thread.interrupted());
    }
    assertThrows(IllegalStateException.class, found::isComplete);
  }
}
