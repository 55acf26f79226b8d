package dev.rondo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Outcome.Entry;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Substitution;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class InferenceOrderTest {
  private static final ChalkFile FILE =
      ChalkFile.parse(
          """
          trait Show {} trait Byte {} trait Flag {} trait Seq {} trait Into<T> {}
          trait Iterator { type Item; } struct Vec<T> {}
          impl Show for u8 {} impl Show for bool {} impl<T> Show for Vec<T> where T: Show {}
          impl Byte for u8 {} impl Flag for bool {} impl Seq for Vec<u8> {} impl Seq for Vec<bool> {}
          impl Into<bool> for u8 {} impl<T> Into<Vec<T>> for Vec<T> {} impl Into<u8> for bool {}
          impl<T> Iterator for Vec<T> { type Item = T; } impl Iterator for u8 { type Item = bool; }
          """);

  @Provide
  Arbitrary<java.util.List<String>> bodies() {
    Arbitrary<String> type = Arbitraries.of("A", "B", "C", "D", "Vec<A>", "Vec<B>", "u8");
    Arbitrary<String> shape =
        Arbitraries.of(
            "%s: Show",
            "%s: Byte",
            "%s: Flag",
            "%s: Seq",
            "%s: Into<%s>",
            "%s = %s",
            "%s: Iterator<Item = %s>");
    return Combinators.combine(shape, type, type)
        .as((text, left, right) -> text.formatted(left, right))
        .list()
        .ofMaxSize(8);
  }

  @Property(tries = 400, seed = "5")
  void theOutcomeDependsOnNeitherRegistrationOrderNorSchedule(
      @ForAll("bodies") java.util.List<String> goals, @ForAll long seed) {
    Schedule schedule = new Schedule(Policies.named("random", seed), 1, 2);
    ArrayList<String> order = new ArrayList<>(goals);
    Collections.shuffle(order, new Random(seed));
    List<String> shuffled = List.ofAll(order);

    assertThat(
            describe(Solver.of(FILE.program(), Options.DEFAULT.withSchedule(schedule)), shuffled))
        .isEqualTo(describe(Solver.of(FILE.program()), List.ofAll(goals)));
  }

  @Property(tries = 400, seed = "5")
  void theOutcomeAgreesWithSolvingTheConjunction(@ForAll("bodies") java.util.List<String> goals) {
    Solver solver = Solver.of(FILE.program());
    InferenceContext<String> context = solver.newContext();
    Outcome<String> outcome = run(context, variables(context), List.ofAll(goals));
    Term whole = FILE.parseGoal("exists<A, B, C, D> { u8 = u8" + prefixed(goals) + " }");

    Verdict undecided = outcome.isProved() ? Verdict.YES : Verdict.MAYBE;
    assertThat(outcome.failed().isEmpty() ? undecided : Verdict.NO)
        .isEqualTo(solver.solve(whole).verdict());
  }

  private static String prefixed(java.util.List<String> goals) {
    return List.ofAll(goals).map(goal -> ", " + goal).mkString();
  }

  private static Term[] variables(InferenceContext<String> context) {
    return List.fill(4, context::newVariable).toJavaArray(Term[]::new);
  }

  private static Outcome<String> run(
      InferenceContext<String> context, Term[] variables, List<String> goals) {
    for (String text : goals) {
      Term written = FILE.parseGoal("exists<A, B, C, D> { " + text + " }").lastArg();
      context.require(Environment.EMPTY, Substitution.apply(written, variables), text);
    }
    return context.finish();
  }

  private static String describe(Solver solver, List<String> goals) {
    InferenceContext<String> context = solver.newContext();
    Term[] variables = variables(context);
    Outcome<String> outcome = run(context, variables, goals);
    return List.of(variables).map(context::resolve)
        + List.of(outcome.proved(), outcome.failed(), outcome.ambiguous())
            .map(entries -> entries.map(InferenceOrderTest::describe).sorted())
            .mkString("\n", "\n", "");
  }

  private static String describe(Entry<String> entry) {
    return entry.tag() + " as " + entry.goal() + entry.stalledOn() + entry.causes();
  }
}
