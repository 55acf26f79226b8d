package dev.rondo.term;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class PrinterTest {
  private static final Term U8 = Types.scalar("u8");

  @Test
  void inferenceVariablesAreNumbered() {
    Term lifetime = Variables.inference(2, Sort.LIFETIME, 0);
    assertThat(Types.ref(lifetime, Variables.inference(0, Sort.INTEGER, 1))).hasToString("&'_2 _0");
  }

  @Test
  void aRigidProjectionLooksLikeTheProjection() {
    AssocType item = new AssocType(new Trait("Iter", 1, null), "Item", 1, null);
    assertThat(Types.rigid(item.of(U8, Types.STR, Types.STATIC)))
        .hasToString("<u8 as Iter<str>>::Item<'static>");
  }

  @Test
  void aBinderAvoidsTheNamesOfFreeLifetimes() {
    Term free = Variables.param(0, Sort.LIFETIME, "'a");
    Term own = Variables.param(1, Sort.LIFETIME, "'x");
    Term pointer =
        Types.fnPointer(FnQualifiers.PLAIN, List.of(Types.ref(own, U8)), Types.ref(free, U8));
    assertThat(Binders.bind(List.of(own), pointer)).hasToString("for<'b> fn(&'b u8) -> &'a u8");
  }

  @Test
  void anExponentialTermIsCutOff() {
    Term term = U8;
    for (int i = 0; i < 200; i++) {
      term = Types.tuple(term, term);
    }
    assertThat(term.toString()).hasSize(Printer.DEFAULT_LENGTH + 1).endsWith("…");
  }

  @Test
  void aCutOffTextLeavesNoNameTaken() {
    Term t = Variables.param(0, Sort.TYPE, "T");
    Term goal = Goals.forall(List.of(t), Goals.equal(t, U8));
    Printer printer = new Printer(Spelling.DECLARED, 13);
    assertThat(List.of(printer.term(goal), printer.term(goal))).containsOnly("forall<T> { T…");
  }
}
