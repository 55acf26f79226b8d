package dev.rondo.check;

import static dev.rondo.check.Checks.assertAccepted;
import static dev.rondo.check.Checks.assertReports;
import static dev.rondo.check.Checks.unsatisfied;
import static dev.rondo.check.Checks.violations;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class WellFormednessTest {
  private static final String ITEMS =
      """
      trait Same {} trait Key where Self: Same {} trait Takes<T> {} trait Src { type Out; }
      struct Map<K> where K: Key {}
      struct Vec<T> {} struct Ref<'a, T> {}
      """;
  private static final String SIZED = "#[lang(sized)] trait Sized {}";

  @Test
  void aFieldNeedsTheBoundsOfEveryTypeInIt() {
    assertAccepted(ITEMS + "struct S<T> where T: Key { f: Vec<(Map<T>, u8)> }");
    assertReports(
        ITEMS + "enum E<T, U> { A(Vec<(Map<T>, u8)>, Map<T>), B(<U as Src>::Out) }",
        unsatisfied("T: Key"),
        unsatisfied("U: Src"));
  }

  @Test
  void notesLeadFromTheMissingBoundToItsUse() {
    Violation violation = violations(ITEMS + "struct S<T> { f: Vec<Map<T>> }").single();
    assertEquals(
        List.of("required by a bound in `Map` @2", "in the field of type `Vec<Map<T>>` @0"),
        violation.notes().map(note -> note.text() + " @" + note.span().line()));
  }

  @Test
  void fnPointersAndTheRightSideOfAnEquationAreNotInputs() {
    assertAccepted(ITEMS + "struct S<T> where T: Src<Out = Map<T>> { f: fn(Map<T>) }");
    assertAccepted(ITEMS + "struct S<T> { f: for<'a> fn(Map<&'a T>) }");
  }

  @Test
  void whereClausesAreCheckedUnderTheirQuantifiers() {
    assertReports(ITEMS + "struct S<T> where T: Takes<Map<T>> {}", unsatisfied("T: Key"));
    assertReports(
        ITEMS + "impl<T> Same for Vec<T> where forall<U> T: Takes<Map<U>> {}",
        unsatisfied("forall<U> { U: Key }"));
    assertAccepted(ITEMS + "struct S<T> where forall<'a> T: Takes<Ref<'a, T>> {}");
  }

  @Test
  void theArgumentsOfADynBoundAreInputs() {
    assertAccepted(ITEMS + "struct S<'b> { f: dyn forall<'a> Takes<Ref<'a, u8>> + 'b }");
    assertAccepted(ITEMS + "struct S<'b> { f: dyn Src<Out = u8> + 'b }");
    assertReports(ITEMS + "struct S<'b> { f: dyn Takes<Map<u8>> + 'b }", unsatisfied("u8: Key"));
  }

  @Test
  void onlyTheLastFieldOfAStructMayBeUnsized() {
    assertAccepted(SIZED + "struct S<T> { a: u8, b: T }");
    assertAccepted("struct S<T> { a: T, b: u8 }");
    assertReports(SIZED + "struct S<T> { a: T, b: u8 }", unsatisfied("T: Sized"));
    assertReports(SIZED + "enum E { A(u8), B(str) }", unsatisfied("str: Sized"));
    assertReports(SIZED + "struct S<T> { a: *const [T] }", unsatisfied("T: Sized"));
  }

  @Test
  void aHiddenTypeMeetsTheBoundsOfItsOpaqueType() {
    assertAccepted(ITEMS + "opaque type O<T>: Same where T: Key = T;");
    assertReports(ITEMS + "opaque type O<T>: Key where T: Same = T;", unsatisfied("T: Key"));
    assertReports(
        ITEMS + "impl Src for u8 { type Out = u8; } opaque type O: Src<Out = u16> = u8;",
        "the requirement `<u8 as Src>::Out = u16` is not satisfied");
  }

  @Test
  void aPositiveImplNeedsTheSupertraits() {
    assertReports(ITEMS + "impl Key for u8 {}", unsatisfied("u8: Same"));
    assertAccepted(ITEMS + "impl !Key for u8 {}");
  }

  @Test
  void aMissingBoundIsFoundThroughACycleOfSupertraits() {
    assertReports(
        "trait C {} trait A where Self: B, Self: C {} trait B where Self: A {}"
            + "impl A for u8 {} impl B for u8 {}",
        unsatisfied("u8: C"),
        unsatisfied("u8: C"));
  }

  @Test
  void anImplAssumesThatItsHeaderIsWellFormed() {
    assertAccepted(ITEMS + "impl<T> Src for Vec<Map<T>> { type Out = Map<T>; }");
    assertReports(ITEMS + "impl<T> Src for Vec<T> { type Out = Map<T>; }", unsatisfied("T: Key"));
  }

  @Test
  void anAssociatedValueMeetsItsBoundsUnderItsWhereClauses() {
    String family = ITEMS + "trait Family { type Of<V>: Same where V: Key; }";
    assertAccepted(family + "impl Family for u8 { type Of<V> = V; }");
    assertReports(
        family + "impl Family for u8 { type Of<V> = Map<V>; }", unsatisfied("Map<V>: Same"));
  }

  @Test
  void aQuantifiedBoundDoesNotCaptureTheImplsParameter() {
    String items = ITEMS + "trait Has { type X: forall<Q> Takes<Q>; } impl<T> Takes<T> for T {}";
    assertEquals(1, violations(items + "impl<A, B> Has for A { type X = B; }").size());
  }

  @Test
  void anEndlessProofIsReportedWithItsLimit() {
    Violation.Unmet unmet =
        (Violation.Unmet)
            violations(
                    "struct V<T> {} trait A {} trait B where Self: A {}"
                        + "impl<T> A for T where V<T>: A {} impl B for u8 {}")
                .last();
    assertTrue(unmet.answer().isOverflow());
    assertEquals("the search reached a limit: size", unmet.notes().last().text());
  }
}
