package dev.rondo.check;

import static dev.rondo.check.Checks.assertAccepted;
import static dev.rondo.check.Checks.assertReports;
import static dev.rondo.check.Checks.program;
import static dev.rondo.check.Checks.violations;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rondo.Solver;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Program;
import io.vavr.collection.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OverlapTest {
  private static final String ITEMS =
      "trait Tr {} trait Into<T> {} trait A {} trait B {} struct Vec<T> {} struct Mine {}\n";

  @Test
  void namesBothImplsAndATypeThatTheyShare() {
    String text = ITEMS + "impl<T> Into<T> for (T, u8) {}\nimpl<T, U> Into<U> for (Mine, T) {}";
    assertReports(text, "conflicting implementations of trait `Into<Mine>` for type `(Mine, u8)`");
    Violation.Overlap overlap = (Violation.Overlap) violations(text).single();
    assertEquals(List.of(2, 3), List.of(overlap.earlier().span().line(), overlap.span().line()));
  }

  @Test
  void theSharedTypeMeetsTheWhereClausesOfBoth() {
    assertReports(
        ITEMS
            + "impl A for Mine {} impl A for u8 {} impl B for Mine {}"
            + "impl<T> Tr for T where T: A {} impl<T> Tr for T where T: B {}",
        "conflicting implementations of trait `Tr` for type `Mine`");
  }

  @Test
  void onlyThisCratesMissingImplsCanBeReliedOn() {
    String blanket = ITEMS + "#[upstream] trait Show {} impl<T> Tr for T where T: Show {}";
    assertAccepted(blanket + "impl Tr for Mine {}");
    assertAccepted(ITEMS + "impl<T> Tr for T where T: A {} impl Tr for u8 {}");
    Violation.Overlap future =
        (Violation.Overlap) violations(blanket + "impl Tr for u8 {}").single();
    assertEquals("u8: Tr", future.shared().toString());
    assertTrue(future.today().isNo());
  }

  @Test
  void markerTraitsAndTwoNegativeImplsMayOverlap() {
    assertAccepted("#[marker] trait M {} impl M for u8 {} impl M for u8 {}");
    assertAccepted(ITEMS + "impl !Tr for u8 {} impl !Tr for u8 {}");
    assertReports(
        ITEMS + "impl !Tr for u8 {} impl Tr for u8 {}",
        "both a positive and a negative implementation of trait `Tr` for type `u8`");
  }

  @Test
  void aProjectionInAHeaderOverlapsWithItsValue() {
    String source = ITEMS + "trait Src { type Out; } impl Src for Mine { type Out = u8; }";
    assertAccepted(source + "impl Tr for <Mine as Src>::Out {} impl Tr for u16 {}");
    assertReports(
        source + "impl Tr for <Mine as Src>::Out {} impl Tr for u8 {}",
        "conflicting implementations of trait `Tr` for type `u8`");
  }

  @Test
  void lifetimesDoNotTellImplsApart() {
    assertEquals(
        1, violations(ITEMS + "impl Tr for &'static u8 {} impl<'a> Tr for &'a u8 {}").size());
  }

  @Test
  void aLongChainOfSpecializationsIsAcceptedInAnyOrder() {
    List<String> chain =
        List.range(0, 60)
            .map(n -> "impl<T> Tr for " + "Vec<".repeat(n) + "T" + ">".repeat(n) + " {}");
    assertAccepted(ITEMS + chain.mkString());
    assertAccepted(ITEMS + chain.reverse().mkString());
    assertAccepted(ITEMS + List.range(0, 60).map(n -> chain.get(n * 37 % 60)).mkString());
  }

  @Test
  void twoSpecializationsOfOneImplMustStillBeDisjoint() {
    assertReports(
        ITEMS + "impl<T> Tr for T {} impl<T> Tr for (T, u8) {} impl<T> Tr for (u8, T) {}",
        "conflicting implementations of trait `Tr` for type `(u8, u8)`");
  }

  @Test
  void copiesOfAnImplAreEachReportedOnceAgainstTheFirst() {
    List<Violation> found = violations(ITEMS + "impl Tr for u8 {}\n".repeat(5));
    assertEquals(
        List.of(2, 2, 2, 2), found.map(each -> ((Violation.Overlap) each).earlier().span().line()));
  }

  @Test
  void anImplIsReportedAgainstEachImplThatItConflictsWith() {
    assertReports(
        ITEMS + "impl<T> Tr for (u8, T) {} impl<T> Tr for (u16, T) {} impl<T> Tr for (T, Mine) {}",
        "conflicting implementations of trait `Tr` for type `(u8, Mine)`",
        "conflicting implementations of trait `Tr` for type `(u16, Mine)`");
  }

  @Property(tries = 60, seed = "4")
  void theShortcutsFaultTheSameImplsAsComparingEveryPair(@ForAll long seed) {
    Random random = new Random(seed);
    int count = random.nextInt(6) == 0 ? 110 : 8;
    Program program = program(ITEMS + List.fill(count, () -> randomImpl(random)).mkString("\n"));
    Solver solver = Solver.of(program);
    List<ImplDecl> impls =
        program.declarations().filter(ImplDecl.class::isInstance).map(ImplDecl.class::cast);
    List<ImplDecl> expected =
        impls.filter(later ->
            impls
                .takeUntil(impl -> impl == later)
                .filter(earlier -> !earlier.negative() || !later.negative())
                .map(earlier -> new ImplPair(earlier, later, solver))
                .exists(pair ->
                    !pair.areDisjoint() && pair.earlierCoversLater() == pair.laterCoversEarlier()));
    assertEquals(
        expected,
        Checker.check(program)
            .filter(it -> it.stage() == Stage.OVERLAP)
            .map(Violation::item)
            .distinct());
  }

  private static String randomImpl(Random random) {
    return "impl<'a, T, U> %sInto<%s> for %s {}"
        .formatted(random.nextInt(6) == 0 ? "!" : "", randomType(random, 1), randomType(random, 3));
  }

  private static String randomType(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 12)) {
      case 0 -> "T";
      case 1 -> "U";
      case 2 -> "u8";
      case 3 -> "Mine";
      case 4 -> (random.nextBoolean() ? "&'a " : "&'static ") + randomType(random, depth - 1);
      case 5, 6 -> "Vec<" + randomType(random, depth - 1) + ">";
      case 7 -> "fn(" + randomType(random, depth - 1) + ")";
      case 8 -> "for<'x%d> fn(&'x%d %s)".formatted(depth, depth, randomType(random, depth - 1));
      case 9 -> "(dyn Into<" + randomType(random, depth - 1) + "> + 'a)";
      default -> "(" + randomType(random, depth - 1) + ", " + randomType(random, depth - 1) + ")";
    };
  }
}
