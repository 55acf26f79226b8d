package dev.rondo;

import static dev.rondo.Environment.EMPTY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.Outcome.Entry;
import dev.rondo.program.Params;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Goals;
import dev.rondo.term.Sort;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class InferenceContextTest {
  private static final ChalkFile FILE =
      ChalkFile.parse(
          """
          trait Show {} trait Debug where Self: Show {} trait Byte {} trait Flag {} trait Seq {}
          trait Iterator { type Item; } trait Lasting {} trait Grow<T> {} struct Vec<T> {}
          impl Show for u8 {} impl Show for bool {} impl<T> Show for Vec<T> where T: Show {}
          impl Byte for u8 {} impl Flag for bool {} impl Seq for Vec<u8> {} impl Seq for Vec<i8> {}
          impl<T> Iterator for Vec<T> { type Item = T; } impl Iterator for str { type Item = char; }
          impl<'a, T> Lasting for &'a T where 'a: 'static {}
          impl<T, U> Grow<U> for Vec<T> where T: Show, U: Show {}
          """);
  private static final Term U8 = Types.scalar("u8");
  private static final Term BOOL = Types.scalar("bool");

  private final Solver solver = Solver.of(FILE.program());
  private final InferenceContext<String> context = solver.newContext();
  private final Params params = new Params();
  private final Term x = context.newVariable();
  private final Term y = context.newVariable();

  /** A goal in which {@code A} and {@code B} stand for the values given. */
  private static Term goal(String text, Term... values) {
    return Substitution.apply(FILE.parseGoal("forall<A, B> { " + text + " }").lastArg(), values);
  }

  private static Term type(String text, Term... values) {
    return goal(text + ": Show", values).arg(0);
  }

  private Obligation<String> require(String text, Term... values) {
    return context.require(EMPTY, goal(text, values), text);
  }

  private boolean unify(Term left, Term right) {
    return context.unify(EMPTY, left, right, "unify");
  }

  @Test
  void aFailedUnificationChangesNothing() {
    assertThat(unify(Types.tuple(x, U8), Types.tuple(BOOL, BOOL))).isFalse();
    assertThat(unify(x, type("Vec<A>", x))).isFalse();
    assertThat(unify(context.newVariable(Sort.INTEGER), BOOL)).isFalse();
    assertThat(context.resolve(x)).isSameAs(x);
    assertThat(unify(Types.tuple(y, x), Types.tuple(type("Vec<A>", x), U8))).isTrue();
    assertThat(context.resolve(y)).hasToString("Vec<u8>");
  }

  @Test
  void theOutcomeSortsObligationsByTheirFate() {
    Term lifetime = params.lifetime("'a");
    require("A: Show", x);
    require("Vec<A>: Show", y);
    require("A: Byte", x);
    require("char: Show");
    require("A: Lasting", Types.ref(lifetime, x));
    Outcome<String> outcome = context.finish();

    assertThat(outcome.proved().map(Entry::goal).mkString("; "))
        .isEqualTo("u8: Byte; &'a u8: Lasting; u8: Show");
    assertThat(outcome.failed().map(Entry::tag)).containsExactly("char: Show");
    assertThat(outcome.ambiguous().single().stalledOn()).containsExactly(y);
    assertThat(outcome.residuals())
        .containsExactly(
            new Outcome.Residual<>(Goals.outlives(lifetime, Types.STATIC), "A: Lasting"));
  }

  @Test
  void hintsAreAppliedAndAnObligationWakesOnlyForItsOwnVariables() {
    Obligation<String> sequence = require("A: Seq", x);
    Term element = context.finish().ambiguous().single().stalledOn().single();
    long searches = solver.stats().searches();

    assertThat(context.resolve(x)).isSameAs(type("Vec<A>", element));
    unify(y, U8);
    assertThat(context.step(0)).isEqualTo(Query.State.DONE);
    unify(element, U8);
    context.propagate();
    assertThat(sequence.verdict()).isEqualTo(Verdict.YES);
    assertThat(solver.stats().searches()).isEqualTo(searches + 1);
  }

  @Test
  void anAnswerThatClashesIsNotAppliedInPart() {
    require("A: Byte", x);
    Obligation<String> loser = require("B: Byte, A: Flag", x, y);
    Outcome<String> outcome = context.finish();

    assertThat(outcome.failed().single().obligation()).isSameAs(loser);
    assertThat(context.resolve(y)).isSameAs(y);
    assertThat(context.explain(loser).rootCauses().single().step().goal()).hasToString("u8: Flag");
  }

  @Test
  void projectionsAreNormalizedOnceTheirTypesAreKnown() {
    Term items = context.normalize(EMPTY, type("Vec<<A as Iterator>::Item>", x), "item");

    assertThat(items.arg(0).has(Term.ALIASES)).isFalse();
    assertThat(context.finish().ambiguous().single().tag()).isEqualTo("item");
    unify(x, Types.STR);
    assertThat(context.finish().isProved()).isTrue();
    assertThat(context.resolve(items)).hasToString("Vec<char>");
  }

  @Test
  void anEnvironmentHoldsOnlyForItsOwnObligationsAndEvidenceIsInTheHostsParameters() {
    params.type("Unused");
    Term t = params.type("T");
    Environment body = EMPTY.assuming(goal("A: Debug", t));
    Obligation<String> inside = context.require(body, goal("Vec<A>: Show", x), "inside");
    require("A: Show", t);
    context.require(body, goal("A: Debug", x), "infers");

    assertThat(context.finish().failed().map(Entry::tag)).containsExactly("A: Show");
    assertThat(context.resolve(x)).isSameAs(t);
    assertThat(context.explain(inside).root().chosen().arguments()).containsExactly(t);
    assertThat(context.evaluate(body, goal("A: Byte", y))).isEqualTo(Verdict.YES);
    assertThat(context.resolve(y)).isSameAs(y);
  }

  @Test
  void aGoalsOwnQuantifiersStayInsideIt() {
    Term u = params.type("U");
    context.require(EMPTY, Goals.forall(List.of(u), Goals.equal(x, u)), "escapes");
    context.require(EMPTY, Goals.exists(List.of(u), goal("A: Byte, B: Flag", u, y)), "holds");
    require("forall<'r> { &'r u8: Lasting }");

    assertThat(context.finish().failed().map(Entry::tag)).containsExactly("escapes");
    assertThat(context.resolve(y)).isSameAs(BOOL);
    assertThat(context.finish().residuals().single().constraint()).hasToString("'any0: 'static");
  }

  @Test
  void subtypingLeavesItsLifetimesToTheHost() {
    Term longer = params.lifetime("'a");
    Term shorter = params.lifetime("'b");
    context.subtype(EMPTY, x, y, "coercion");
    unify(Types.tuple(x, y), Types.tuple(Types.ref(longer, U8), Types.ref(shorter, U8)));
    context.subtype(EMPTY, y, x, "back");

    assertThat(context.finish().residuals().map(it -> it.constraint() + " " + it.tag()))
        .containsExactly("'a: 'b coercion", "'b: 'a back");
  }

  @Test
  void aRollbackUndoesBindingsObligationsVerdictsAndResiduals() {
    Obligation<String> show = require("A: Show", x);
    Outcome<String> before = context.finish();
    try (Snapshot outer = context.snapshot()) {
      Snapshot inner = context.snapshot();
      require("A: Lasting", Types.ref(params.lifetime("'a"), x));
      unify(x, Types.STR);
      assertThat(context.finish().residuals()).hasSize(1);
      assertThat(show.verdict()).isEqualTo(Verdict.NO);
      assertThatThrownBy(outer::commit).hasMessage("a later snapshot is still open");
      inner.commit();
    }

    assertThat(context.finish()).isEqualTo(before);
    unify(x, U8);
    assertThat(context.finish().isProved()).isTrue();
  }

  @Test
  void aMistakenGoalIsRefusedWhereItIsRequired() {
    Term clash = Goals.equal(params.type("T"), new Params().type("U"));

    assertThatThrownBy(() -> context.require(EMPTY, U8, "")).hasMessage("`u8` is not a goal");
    assertThatThrownBy(() -> context.require(EMPTY, clash, "")).hasMessageContaining("one Params");
    assertThatThrownBy(() -> solver.newContext().require(EMPTY, goal("A: Show", x), ""))
        .hasMessage("`_0` is not a variable of this context");
    assertThat(context.finish().isProved()).isTrue();
  }

  @Test
  void anAmbiguityIsExplainedByTheContextsOwnVariable() {
    Obligation<String> show = require("Vec<A>: Show", y);

    assertThat(context.explain(show).rootCauses().single().unknowns()).containsExactly("" + y);
  }

  @Test
  void aTypeThatOutgrowsTheSizeLimitIsAnOverflow() {
    Term inner = x;
    Term vec = type("Vec<A>", x);
    for (int i = 0; i < 20_000; i++) {
      Term next = context.newVariable();
      unify(inner, vec.withArgs(next));
      inner = next;
    }
    require("A: Show", x);
    unify(x, y);

    assertThat(context.finish().ambiguous().flatMap(Entry::causes))
        .containsExactly(Cause.SIZE, Cause.SIZE);
    assertThatThrownBy(() -> context.resolve(x)).hasMessageContaining("size limit of 1024");
  }

  @Test
  void aHundredThousandObligationsWakeOneAtATime() {
    Term show = goal("A: Show", x);
    List<Term> variables = List.fill(100_000, context::newVariable);
    List<Obligation<String>> all =
        variables.map(it -> context.require(EMPTY, show.withArgs(it), ""));
    context.propagate();

    for (List<Obligation<String>> left = all; !left.isEmpty(); left = left.tail()) {
      unify(variables.head(), U8);
      variables = variables.tail();
      assertThat(context.step(1)).isEqualTo(Query.State.DONE);
      assertThat(left.take(2).count(it -> it.verdict() == Verdict.YES)).isEqualTo(1);
    }
    assertThat(context.finish().proved().size()).isEqualTo(100_000);
  }
}
