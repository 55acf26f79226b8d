package dev.rondo.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.program.ImplDecl;
import dev.rondo.program.Program;
import dev.rondo.program.Span;
import dev.rondo.program.TraitDecl;
import dev.rondo.program.TypeDecl;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoweringTest {
  private static final Term U8 = Types.scalar("u8");

  private final ChalkFile file =
      ChalkFile.parse(
          "a.chalk",
          """
          impl<T> Iter for Vec<T> where forall<U> T: Into<U> { type Item = T; type Lent<'a> = T; }
            trait Iter { type Item: Into<u8>; type Lent<'a>; }
          trait Into<A> {}
          #[auto] trait Send {}
          #[auto] trait Sync {}
          struct Vec<T> {}
          goal { u8: Send }
          """);
  private final ImplDecl impl = (ImplDecl) file.program().declarations().get(0);
  private final TraitDecl iter = (TraitDecl) file.program().declarations().get(1);
  private final TraitDecl into = (TraitDecl) file.program().declarations().get(2);
  private final TraitDecl send = (TraitDecl) file.program().declarations().get(3);

  private static Term param(int number, String name) {
    return Variables.param(number, name.startsWith("'") ? Sort.LIFETIME : Sort.TYPE, name);
  }

  @Test
  void parametersAreNumberedFromTheOutsideIn() {
    Term t = param(0, "T");
    Term u = param(1, "U");
    assertThat(impl.params()).containsExactly(t);
    assertThat(impl.where()).containsExactly(Goals.forall(List.of(u), into.name().of(t, u)));
    assertThat(impl.values().get(1).params()).containsExactly(param(1, "'a"));
    assertThat(into.params()).containsExactly(param(0, "Self"), param(1, "A"));
    assertThat(iter.assocTypes().get(1).params()).containsExactly(param(0, "Self"), param(1, "'a"));
  }

  @Test
  void theBoundsOfAnAssociatedTypeSpeakOfItsProjection() {
    TraitDecl.Assoc item = iter.assocTypes().head();
    assertThat(item.bounds()).containsExactly(into.name().of(item.name().of(param(0, "Self")), U8));
  }

  @Test
  void anEquationInABoundIsASecondAtom() {
    Term equation = Goals.aliasEq(iter.assocTypes().head().name().of(U8), Types.STR);
    assertThat(file.parseGoal("u8: Iter<Item = str>"))
        .isSameAs(Goals.and(iter.name().of(U8), equation));
  }

  @Test
  void onlyAnUnconditionalHypothesisComesFromTheEnvironment() {
    Term bound = send.name().of(U8);
    Term goal = file.parseGoal("if (u8: Send; u8: Send :- Reveal) { Reveal }");
    assertThat(goal.arg(0).args())
        .containsExactly(
            send.name().fromEnv().apply(U8), Goals.clause(bound, List.of(Goals.REVEAL)));
  }

  @Test
  void compatibleTakesANumberThatNothingElseUses() {
    Term inner = Goals.exists(List.of(param(2, "U")), Goals.equal(param(0, "T"), param(2, "U")));
    assertThat(file.parseGoal("forall<T> { compatible { exists<U> { T = U } } }"))
        .isSameAs(Goals.forall(List.of(param(0, "T")), Goals.compatible(inner, 1)));
  }

  @Test
  void anAutoTraitIsCoinductive() {
    assertThat(send.flags())
        .containsExactlyInAnyOrder(TraitDecl.Flag.AUTO, TraitDecl.Flag.COINDUCTIVE);
  }

  @Test
  void itemsAndGoalsKnowWhereTheyAre() {
    assertThat(iter.span()).isEqualTo(new Span("a.chalk", 2, 3));
    assertThat(file.goals().head().span()).isEqualTo(new Span("a.chalk", 7, 1));
    assertThat(file.diagnostic(Diagnostic.Kind.WF, into.span(), "").sourceLine())
        .isEqualTo("trait Into<A> {}");
  }

  @Test
  void aParameterHidesAType() {
    assertThat(file.parseGoal("forall<Vec> { Vec: Send }").lastArg().arg(0).kind())
        .isEqualTo(Kind.PARAM);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ((u8)): Send                              | u8: Send
          ((u8: Send))                              | u8: Send
          ((u8, u8), u8) = ((u8), u8,)              | ((u8, u8), u8) = (u8, u8)
          ((u8): Send, () = ())                     | u8: Send, () = ()
          u8: Send + Sync + 'static                 | u8: Send, u8: Sync, u8: 'static
          dyn Sync + Iter + Send + 'static: Send    | dyn Iter + Send + Sync + 'static: Send
          for<'x, 'y> fn(&'y u8) -> (): Send        | for<'a> fn(&'a u8): Send
          extern "Rust" fn(): Send                  | fn(): Send
          u8: Into<Vec<Vec<u8>/* > = */>>           | u8: Into<Vec<Vec<u8>>>
          u8: Iter<Lent<'static> /* */ = fn()->u8>  | u8: Iter<Lent<'static> = fn() -> u8>
          """)
  void goalsThatMeanTheSameAreTheSameTerm(String written, String plain) {
    assertThat(file.parseGoal(written)).isSameAs(file.parseGoal(plain)).hasToString(plain);
  }

  @Test
  void mostKeywordsAreFreeAsNames() {
    ChalkFile odd =
        ChalkFile.parse(
            "struct Reveal {} struct not<int> { goal: int } trait WellFormed {}"
                + "goal { Reveal: WellFormed, not<Reveal>: WellFormed, Reveal }");
    assertThat(odd.goals().head().term().args().map(Term::kind))
        .containsExactly(Kind.IMPLEMENTED, Kind.IMPLEMENTED, Kind.REVEAL);
  }

  @Test
  void extendingKeepsTheOldDeclarationsAndLeavesTheOldFileAlone() {
    ChalkFile more = file.extend("b.chalk", "struct New; impl Send for Vec<New> {}");
    assertThat(more.program().declarationOf(send.name())).isSameAs(send);
    assertThat(more.program().implsOf(send.name()).head().header())
        .isSameAs(more.parseGoal("Vec<New>: Send"));
    assertThat(file.extend("c.chalk", "enum New {}").program().declarations().last())
        .isInstanceOf(TypeDecl.Adt.class);
  }

  @Test
  void aProgramWithoutSourceLendsItsNames() {
    ChalkFile names = ChalkFile.of(Program.of(file.program().declarations()));
    String goal = "dyn Send + Iter<Lent<'static> = Vec<u8>> + 'static: Into<u8>";
    assertThat(names.parseGoal(goal)).isSameAs(file.parseGoal(goal));
  }
}
