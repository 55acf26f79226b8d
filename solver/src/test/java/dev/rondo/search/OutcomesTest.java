package dev.rondo.search;

import static dev.rondo.search.Example.nested;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.infer.Bindings;
import dev.rondo.infer.Clause;
import dev.rondo.infer.ClauseSource;
import dev.rondo.infer.Literal;
import dev.rondo.rules.Rules;
import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Schedule;
import dev.rondo.term.Goals;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a finished or abandoned goal keeps, so that later queries need not walk it. */
class OutcomesTest {
  private static final String PEEL = "impl Q for A {} impl<T> Q for F<T> where T: Q {}";

  /** Three conjuncts share b - 1, and only the {@code no}, which needs 1, was used. */
  @Test
  void aRefutationDoesNotNeedWhatItsWaveProved() {
    Example example = Example.of(PEEL + "impl P for A where F<F<F<F<A>>>>: Q, A: R, A: Yes {}");
    Outcome outcome = Bare.of(example).solved("A: P", "no").outcome;
    assertThat(outcome.bound).isEqualTo(Outcome.UNBOUNDED);
    assertThat(outcome.need).isEqualTo(4);
  }

  /** The proof has 6 parts in 7 and needs 5, so b - 1 is 35 / 6, rounded up. */
  @Test
  void aNeedIsRoundedUp() {
    Example example =
        Example.of(PEEL + "impl<T> P for T where G<T>: Boom {} impl<T> P for G<T> where T: Q {}");
    assertThat(Bare.of(example).solved("G<F<F<F<F<A>>>>>: P", "yes").outcome.need).isEqualTo(7);
  }

  @Test
  void aMemberListsEachRequestOnceHoweverOftenItSteps() {
    Bare ring = Bare.of(Example.of(CyclesTest.ring(3, "P", ", A: Yes")));
    assertThat(ring.solved("N0: P", "no").outcome.requests)
        .containsExactly(ring.goal("N1: P"), ring.goal("A: Yes"));
  }

  @Test
  void aWalkThatOverflowsGoesAnEighthFurther() {
    Goal goal = Bare.of(Example.of("").withWork(800)).solved("A: Boom", "maybe(work)");
    assertThat(goal.floor).isBetween(900, 903);
  }

  @Test
  void aWalkCountsABoundedGoalWithoutEnteringIt() {
    String skips = "impl P for A where A: R {} impl R for A where A: Fail, A: Yes {}";
    Bare bare =
        Bare.of(Example.of(PEEL + skips + "impl P for A where " + nested(150, "A") + ": Q {}"));
    Outcome deep = bare.solved(nested(150, "A") + ": Q", "yes").outcome;
    IntStream.range(0, 100).forEach(i -> bare.goal(nested(i, "B") + ": S"));
    Coordinator coordinator = new Coordinator(Schedule.DEFAULT.withQuantum(1));
    Goal goal = bare.solved("A: P", "yes");

    assertThat(
            coordinator.run(new Walk(new Query(bare.space(), coordinator, null), goal, 200).fits()))
        .isTrue();
    assertThat(goal.outcome.bound).isEqualTo(deep.bound + 4);
    assertThat(coordinator.polls()).isLessThan(40);
  }

  @Test
  void aShareThatJustCoversAFinishedGoalIsNotWalked() {
    Example example = Example.of(PEEL + "impl P for A where F<F<F<A>>>: Q, A: Boom {}").withWork(9);
    Heard heard = new Heard(example, Schedule.DEFAULT).ask("F<F<F<A>>>: Q", "yes");
    assertThat(heard.ask("A: P", "maybe(work)").all("walked"))
        .isNotEmpty()
        .noneMatch(it -> it.contains(": Q"));
  }

  @Test
  void aGoalWhoseHostThrowsIsLeftUnclaimed() {
    Example example = Example.of(PEEL + "impl P for A where F<A>: Q {}");
    Rules rules = new Rules(example.file().program(), 100);
    ClauseSource faulty =
        new ClauseSource() {
          @Override
          public Clause[] clauses(Literal atom, Term environment) {
            if (atom.term() == example.goal("A: Q")) {
              throw new IllegalStateException("the host is down");
            }
            return rules.clauses(atom, environment);
          }

          @Override
          public boolean isCoinductive(Symbol predicate) {
            return false;
          }
        };
    Bare bare = Bare.of(example, faulty);

    assertThatThrownBy(() -> bare.solved("A: P", "yes")).hasMessage("the host is down");
    assertThat(bare.space().goals.all())
        .hasSize(3)
        .allMatch(it -> it.frame == null && it.outcome == null);
  }

  @Test
  void anImageRestoresCyclesSkippedWorkAndOverflows() {
    Example example =
        Example.of(
                CyclesTest.ring(3, "Co", "")
                    + "impl P for A where B: Fail {} impl P for A where A: Fail, A: Yes {}")
            .withWork(20);
    Bare first = Bare.of(example);
    first.solved("N0: Co", "yes");
    first.solved("A: P", "no");
    first.solved("A: Boom", "maybe(work)");
    Bare second = Bare.of(example);

    CacheImage.of(first.space(), second.space()).addTo(second.space());

    assertThat(described(second)).isEqualTo(described(first));
    assertThat(second.goal("N2: Co").outcome.component)
        .isSameAs(second.goal("N0: Co").outcome.component);
    assertThat(second.goal("A: P").outcome.skipped).hasSize(1);
  }

  @Test
  void aSpaceWeighsItsGoalsTheirTermsAndItsEnvironments() {
    Bare bare = Bare.of(Example.of(""));
    bare.goal("F<F<A>>: P");
    Term hypotheses = Goals.and(Goals.REVEAL, Goals.COMPATIBLE);
    bare.space()
        .environments()
        .extend(bare.space().newTable(), Goals.TRUE, hypotheses, Bindings.NONE);
    assertThat(bare.space().size()).isEqualTo(2);
    assertThat(bare.space().weight()).isEqualTo(4);
  }

  private static List<String> described(Bare bare) {
    return bare.space().goals.all().stream()
        .map(it -> described(it, bare.space()))
        .sorted()
        .toList();
  }

  private static String described(Goal goal, SearchSpace space) {
    Outcome outcome = goal.outcome;
    Object[] known = goal.known == null ? null : goal.known.goals;
    Object[] finished =
        outcome == null
            ? null
            : new Object[] {
              outcome.result,
              outcome.bound,
              outcome.need,
              outcome.requests,
              outcome.skipped,
              outcome.component == null ? null : outcome.component.goals
            };
    return Arrays.deepToString(
        new Object[] {goal, goal.floor, space.cached(goal), known, finished});
  }
}
