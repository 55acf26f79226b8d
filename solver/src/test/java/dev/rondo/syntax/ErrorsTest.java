package dev.rondo.syntax;

import static dev.rondo.syntax.Samples.errors;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorsTest {
  private static final String KNOWN =
      "\nstruct Vec<T> {} trait Clone {} trait Iter { type Item; } trait Sub: Iter {}";

  /** Each text has {@code @} where its only error lies. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          struct A { x: &@u8 }                      | syntax | write `&'a T` or `&'static T`
          struct A { x: &@mut u8 }                  | syntax | write `&'a mut T`
          struct A { x: dyn Clone @}                | syntax | write `dyn Trait + 'a`
          struct A { x: u8 @y: u8 }                 | syntax | expected `,` or `}`, found `y`
          struct A<T> { x: T@::Item }               | syntax | `<T as Trait>::Name`
          struct A { x: [u8; @4294967296] }         | syntax | up to 4294967295
          struct A<'a> { x: [u8; @'a] }             | syntax | a number or a const parameter
          struct @u8 {}                             | syntax | found the reserved word `u8`
          @strcut A {}                              | syntax | did you mean `struct`?
          trait A @[ ]                              | syntax | expected `{` or `where`
          trait A { @fn f(); }                      | syntax | there are no methods
          trait A<T: @?Sized> {}                    | syntax | no implicit `Sized`
          #[@atuo] trait A {}                       | syntax | did you mean `auto`?
          #[@auto] struct A {}                      | syntax | a struct cannot have the attribute
          #[lang(@sizde)] trait A {}                | syntax | did you mean `sized`?
          fn f(a: ..., @b: u8);                     | syntax | `...` must be last
          goal { forall<T@: Clone> { T: Clone } }   | syntax | if (T: Trait)
          goal { @WelFormed(u8) }                   | syntax | did you mean `WellFormed`?
          goal { @}                                 | syntax | expected a goal
          goal { u8: Clone @“ }                     | syntax | U+201C (left double quotation mark)
          @/* /* */                                 | syntax | never closed
          goal { @Vce<u8>: Clone }                  | name   | unknown type `Vce`; did you mean `Vec`?
          goal { @usiez: Clone }                    | name   | did you mean `usize`?
          goal { u8: @clone }                       | name   | did you mean `Clone`?
          goal { u8: @'statik }                     | name   | did you mean `'static`?
          goal { u8: Iter<@Itme = u8> }             | name   | did you mean `Item`?
          goal { <u8 as Sub>::@Item = u8 }          | name   | `Sub` has no associated type `Item`
          goal { @Clone: Clone }                    | name   | expected a type, found the trait
          goal { u8: @Vec }                         | name   | expected a trait, found the type
          goal { @Vec: Clone }                      | name   | takes 1 argument, but has 0
          goal { @Vec<3>: Clone }                   | name   | must be a type, not a const
          goal { @3 = u8 }                          | name   | cannot equate a const with a type
          goal { forall<T> { @T<u8>: Clone } }      | name   | takes no arguments
          goal { forall<T> { exists<@T> { T = T } } } | name | already used
          struct A<const N> { x: @N }               | name   | expected a type, found a const
          struct A<T> { x: [u8; @T] }               | name   | not a const parameter
          struct A<@'static> {}                     | name   | built in
          trait A<@Self> {}                         | name   | already used
          impl Clone for Vec<@Self> {}              | name   | only in a trait
          impl !Iter for u8 { @type Item = u8; }    | name   | negative impl
          impl Iter for u8 { type @Item<T> = u8; }  | name   | takes 0 arguments
          struct A {} enum @A {}                    | name   | declared twice
          #[auto] @trait A<T> {}                    | name   | cannot have parameters
          #[auto] @trait A: Clone {}                | name   | cannot have where-clauses
          #[auto] @trait A { type B; }              | name   | cannot have associated types
          #[fundamental] struct @A {}               | name   | must have a parameter
          #[variance(Covariant)] struct @A {}       | name   | one variance for each parameter
          extern @"Go" fn f();                      | name   | unknown ABI
          """)
  void anErrorSaysWhereAndWhat(String text, String kind, String message) {
    assertThat(errors(text.replace("@", "") + KNOWN))
        .singleElement()
        .satisfies(error -> {
          assertThat(error.message()).contains(message);
          assertThat(error.kind()).hasToString(kind);
          assertThat(error.span()).hasToString("a.chalk:1:" + (text.indexOf('@') + 1));
        });
  }

  @Test
  void anErrorIsShownUnderItsSourceLine() {
    assertThat(errors("struct 日本 {}\r\ngoal {\t日本: Clnoe }" + KNOWN).head())
        .hasToString(
            """
            error[name]: unknown trait `Clnoe`; did you mean `Clone`?
             --> a.chalk:2:12
              |
            2 | goal {    日本: Clnoe }
              |                 ^^^^^\
            """);
  }

  @Test
  void aLongLineIsShownOnlyAroundTheErrorAndWithoutControlCharacters() {
    String padding = "u8, ".repeat(10_000);
    String shown = errors("struct A(" + padding + "\033[2J" + padding + ");").head().toString();
    assertThat(shown).hasSizeLessThan(400).doesNotContain("\033").contains("...");
  }

  @Test
  void everyNameErrorIsReportedByPosition() {
    List<Diagnostic> errors = errors("struct A(X, Y);\nstruct A;\ngoal { Z: W }");
    assertThat(errors.map(error -> error.span().line() + ":" + error.span().column()))
        .containsExactly("1:10", "1:13", "2:8", "3:8", "3:11");
  }

  @Test
  void eachMalformedItemIsReportedAndHidesNameErrors() {
    List<Diagnostic> errors = errors("struct A(X);\nstruct B { x }\nstruct C;\ngoal { C }");
    assertThat(errors.map(error -> error.kind() + " " + error.span().line()))
        .containsExactly("syntax 2", "syntax 4");
  }

  @Test
  void anUnfinishedItemIsBlamedWhereItStops() {
    assertThat(errors("struct A {\n  x: u8\n\n\n").map(error -> error.span().toString()))
        .containsExactly("a.chalk:2:8");
  }

  @Test
  void aNameLikeNoOtherGetsNoSuggestion() {
    assertThat(errors("goal { Banana: Clone }" + KNOWN).head().message())
        .isEqualTo("unknown type `Banana`");
  }

  @Test
  void theErrorsOfOneFileAreBounded() {
    assertThat(errors("goal { A: B }\n".repeat(5_000))).hasSize(ChalkFile.MAX_ERRORS);
  }

  @Test
  void aFurtherGoalMustEndWithItsText() {
    assertThatThrownBy(() -> ChalkFile.parse(KNOWN).parseGoal("u8: Clone }"))
        .hasMessageContainingAll("expected the end of the input", "<goal>:1:11");
  }
}
