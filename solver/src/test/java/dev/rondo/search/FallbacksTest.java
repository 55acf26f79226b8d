package dev.rondo.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.infer.Bindings;
import dev.rondo.runtime.Schedule;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A projection's rigid form gives way to other results, and is not even tried if it must. */
class FallbacksTest {
  private static final String ITER = "trait It { type Item; } impl It for A { type Item = B; }";
  private static final Term U8 = Types.scalar("u8");
  private static final Term BOOL = Types.scalar("bool");
  private static final Term OPEN = Variables.inference(0, Sort.TYPE, 0);

  /** Its first variable is an input, and its second is not. */
  private final Goal equation =
      Bare.of(Example.of(ITER)).goal("exists<X, Y> { Normalize(<X as It>::Item -> Y) }");

  private static Result yes(Term input, Term output) {
    return Result.yes(new Term[] {input, output}, Bindings.NONE);
  }

  private Result reduced(List<Result> ordinary, Result... fallbacks) {
    Alternatives all = null;
    for (Result result : fallbacks) {
      all = new Alternatives(result, true, all);
    }
    for (Result result : ordinary) {
      all = new Alternatives(result, false, all);
    }
    assertThat(all.hasOnlyFallbacks()).isEqualTo(ordinary.isEmpty());
    return Alternatives.reduce(all, equation, 100);
  }

  @Test
  void eachFallbackGivesWayToAResultForItsInputs() {
    assertThat(equation.inputVariables()).isEqualTo(1);
    assertThat(reduced(List.of(yes(U8, U8)), yes(U8, BOOL), yes(U8, Types.STR)))
        .isEqualTo(yes(U8, U8));
    assertThat(reduced(List.of(yes(U8, U8)), yes(U8, BOOL), yes(BOOL, U8)))
        .hasToString("maybe(ambiguous) [_0, u8]");
  }

  @Test
  void aFallbackIsDominatedLikeAnyResult() {
    assertThat(reduced(List.of(yes(OPEN, U8)), yes(BOOL, U8))).isEqualTo(yes(OPEN, U8));
  }

  @Test
  void resultsOfOneRankDoNotGiveWayToEachOther() {
    assertThat(reduced(List.of(yes(U8, U8), yes(U8, BOOL))))
        .hasToString("maybe(ambiguous) [u8, _0]");
    assertThat(reduced(List.of(), yes(U8, U8), yes(U8, BOOL)))
        .hasToString("maybe(ambiguous) [u8, _0]");
  }

  @Test
  void theRigidFormIsTriedOnlyIfNothingElseHolds() {
    Heard heard =
        new Heard(
            Example.of(ITER + "trait Is<T> {} impl<T, U> Is<U> for T where T: It<Item = U> {}"),
            Schedule.DEFAULT);
    heard.ask("exists<X> { <A as It>::Item = X }", "yes: X = B");
    assertThat(heard.all("concluded")).hasSize(2).noneMatch(it -> it.contains("!"));
    heard.ask("exists<X> { <B as It>::Item = X }", "yes: X = <B as It>::Item");
    assertThat(heard.all("concluded")).hasSize(2);
  }

  @Test
  void unequalResultsSeldomShareAHash() {
    List<Term> types = Types.allScalars().toJavaList();
    Stream<Result> results =
        types.stream()
            .flatMap(bound ->
                types.stream().map(held -> Result.yes(new Term[] {bound}, new Term[] {held})));
    assertThat(results.map(Result::hashCode)).doesNotHaveDuplicates();
  }
}
