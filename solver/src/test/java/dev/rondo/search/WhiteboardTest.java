package dev.rondo.search;

import static dev.rondo.search.Example.lines;
import static dev.rondo.search.Example.nested;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Solver;
import dev.rondo.runtime.Explorers;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import org.junit.jupiter.api.Test;

/** The work that no answer shows: what is shared, what is cancelled and what is not done again. */
class WhiteboardTest {
  private static final Schedule IN_TURN = new Schedule(Policies::fifo, 1, 8);
  private static final String PEEL = "impl Q for A {} impl<T> Q for F<T> where T: Q {}";

  /** Only a run that is heard has a job for each candidate that waits. */
  @Test
  void beingHeardChangesNoPoll() {
    Example tangle =
        Example.of(
            """
            impl P for A where B: P, F<A>: P {} impl P for A where C: P {} impl P for B where A: P {}
            impl P for C where B: P, F<F<F<F<A>>>>: P {} impl P for C where F<F<F<A>>>: P {}
            impl P for F<A> {} impl<T> P for F<F<T>> where F<T>: P {}
            """);
    for (int seed = 0; seed < 20; seed++) {
      long fixed = seed;
      Schedule schedule = new Schedule(() -> Explorers.pct(fixed, 3, 20), 4, 8);
      Solver unheard = tangle.solver(schedule);
      assertThat(tangle.solve(unheard, "A: P")).hasToString("yes");
      assertThat(new Heard(tangle, schedule).ask("A: P", "yes").all("polled"))
          .hasSize((int) unheard.stats().polls());
    }
  }

  @Test
  void aGoalHasOneProducerWhoeverAsks() {
    Example diamond =
        Example.of(
            PEEL
                + "impl P for A where A: R, A: S {} impl R for A where F<F<A>>: Q {} impl S for A where F<F<A>>: Q {}");
    Heard heard = new Heard(diamond, IN_TURN).ask("A: P", "yes");
    assertThat(heard.all("opened")).doesNotHaveDuplicates().hasSize(6);
    assertThat(heard.all("joined")).containsExactly("F<F<A>>: Q");
    assertThat(heard.all("asker")).startsWith("null", "A: P");
    assertThat(heard.all("finished")).hasSize(6).startsWith("A: Q => yes").endsWith("A: P => yes");
    assertThat(heard.ask(nested(3, "A") + ": Q", "yes").all("cached"))
        .containsExactly("F<F<A>>: Q");
    assertThat(heard.ask("A: R", "yes").lines).isEmpty();
  }

  @Test
  void aDominatedCandidateTakesItsSubgoalsWithIt() {
    Example race =
        Example.of(
                PEEL
                    + "impl P for A where A: Boom {} impl P for A where F<A>: Q {} impl R for A where A: P, "
                    + nested(30, "A")
                    + ": Q {}")
            .withWork(100_000);
    Heard heard = new Heard(race, IN_TURN).ask("A: R", "yes");
    assertThat(heard.all("dominated")).containsExactly("A: P => yes");
    assertThat(heard.lines.indexOf("cancelled A: Boom by impl"))
        .isBetween(0, heard.lines.indexOf("finished A: P => yes"));
    assertThat(heard.all("abandoned"))
        .containsExactlyInAnyOrderElementsOf(
            heard.all("opened").stream().filter(it -> it.endsWith("Boom")).toList())
        .hasSizeBetween(1, 200);
    assertThat(heard.lines.indexOf("abandoned F<A>: Boom"))
        .isBetween(0, heard.lines.indexOf("finished A: P => yes"));
    assertThat(heard.all("walked")).isEmpty();
  }

  @Test
  void aNoEndsItsWaveAtOnce() {
    Example race = Example.of(PEEL + "impl P for A where A: Boom, F<B>: Q {}").withWork(100_000);
    Heard heard = new Heard(race, IN_TURN).ask("A: P", "no");
    assertThat(heard.all("opened")).hasSizeLessThan(200);
    assertThat(heard.lines.indexOf("abandoned A: Boom"))
        .isBetween(0, heard.lines.indexOf("finished A: P => no"));
    assertThat(heard.all("walked")).isEmpty();
  }

  @Test
  void aSubgoalOutlivesOneOfItsTwoRequesters() {
    Example shared =
        Example.of(
            PEEL
                + "impl P for A where A: Yes {} impl P for A where %1$s: Q {} impl R for A where A: P, %1$s: Q {}"
                    .formatted(nested(9, "A")));
    Heard heard = new Heard(shared, IN_TURN).ask("A: R", "yes");
    assertThat(heard.all("abandoned")).isEmpty();
    assertThat(heard.all("opened")).doesNotHaveDuplicates();
  }

  @Test
  void aFactSparesTheRulesThatItCovers() {
    Example covered =
        Example.of(
            "impl<T> P for F<T> {} impl P for F<A> where A: Boom {} impl P for B where B: Fail {}");
    assertThat(
            new Heard(covered, IN_TURN).ask("exists<X> { X: P }", "yes: X = F<_0>").all("opened"))
        .containsExactly("_0: P", "B: Fail");
  }

  @Test
  void theCandidateThatShrinksItsGoalRunsFirst() {
    String growing = "impl<T> Q for F<T> where G<G<T>>: Boom {}";
    for (String items : new String[] {PEEL + growing, growing + PEEL}) {
      Heard heard = new Heard(Example.of(items).withWork(100_000), Schedule.DEFAULT);
      assertThat(heard.ask(nested(5, "A") + ": Q", "yes").all("opened")).hasSize(6);
    }
  }

  @Test
  void aConjunctThatShrinksItsGoalIsHardlySpeculative() {
    Example uneven =
        Example.of(
            PEEL + "impl<T> P for G<T> where T: Q, G<G<T>>: R {} impl<T> R for T where T: Yes {}");
    assertThat(new Heard(uneven, IN_TURN).ask("G<F<F<A>>>: P", "yes").all("forked"))
        .contains(
            "F<F<A>>: Q by impl as speculative 0", "G<G<F<F<A>>>>: R by impl as speculative 2");
  }

  @Test
  void anObserverHearsWhatEachCandidateAsksAndComesTo() {
    Example both = Example.of(PEEL + "impl P for B {} impl P for C where A: Q {}");
    Heard heard = new Heard(both, IN_TURN).ask("exists<X> { X: P }", "maybe(ambiguous): X = _0");
    assertThat(heard.all("asking")).containsExactly("by impl");
    assertThat(heard.all("concluded"))
        .containsExactly("_0: P => yes [B]", "A: Q => yes", "_0: P => yes [C]");
  }

  @Test
  void eachSplitMakesWorkMoreSpeculative() {
    Heard heard = new Heard(Example.of("").withWork(8), IN_TURN).ask("A: Boom", "maybe(work)");
    assertThat(heard.all("forked"))
        .contains(
            "A: Boom by impl as mandatory",
            "F<A>: Boom by impl as speculative 0",
            "G<F<A>>: Boom by impl as speculative 1");
  }

  @Test
  void aComponentIsExactlyTheFramesThatWaitOnEachOther() {
    Example chained =
        Example.of(
            """
            impl R for A where A: P {} impl P for A where A: Q {} impl Q for A where A: P, A: Co {}
            impl Q for A where A: Co {} impl Co for A where A: Do {} impl Do for A where A: Co {}
            impl S for A where B: P {} impl P for B where B: Q, A: Co {} impl Q for B where B: P {}
            """);
    for (Schedule schedule : Example.SCHEDULES) {
      assertThat(new Heard(chained, schedule).ask("A: S", "no").all("component"))
          .containsExactly("[A: Co, A: Do]", "[B: P, B: Q]");
      assertThat(new Heard(chained, schedule).ask("A: R", "yes").all("component"))
          .containsExactly("[A: Co, A: Do]");
    }
  }

  @Test
  void onlyTheReadersOfAChangedValueStepAgain() {
    Example ring = Example.of(CyclesTest.ring(20, "Co", "") + "impl Co for A where N0: Co {}");
    assertThat(new Heard(ring, IN_TURN).ask("A: Co", "yes").all("stepped")).isEmpty();

    Example growing = Example.of("impl P for A {} impl<T> P for F<T> where T: P {}");
    Heard heard = new Heard(growing, IN_TURN).ask("exists<X> { X: P }", "maybe(ambiguous): X = _0");
    assertThat(heard.all("stepped"))
        .containsExactly("_0: P => yes [A]", "_0: P => maybe(ambiguous)");
    assertThat(heard.all("joined")).hasSize(4);
  }

  @Test
  void aChainOfComponentsTakesPollsInProportion() {
    int count = 300;
    String links =
        lines(
            count,
            i -> "struct N%d {} impl Co for N%1$d where N%1$d: Co, N%d: Co {}".formatted(i, i + 1));
    Example chain = Example.of(links + "struct N300 {} impl Co for N300 {}").withWork(1_000);
    Heard heard = new Heard(chain, Schedule.DEFAULT).ask("N0: Co", "yes");
    assertThat(heard.all("component")).hasSize(count);
    assertThat(heard.all("polled")).hasSizeLessThan(8 * count);
    assertThat(heard.all("walked")).isEmpty();
  }

  @Test
  void aSearchThatPlainlyFitsIsNotWalked() {
    Example shared =
        Example.of(
            "impl P for A {} impl<T> P for F<T> where T: Q, T: R {} impl<T> Q for T where T: P {} impl<T> R for T where T: P {}");
    for (Schedule schedule : Example.SCHEDULES) {
      Heard heard = new Heard(shared.withWork(61), schedule).ask(nested(20, "A") + ": P", "yes");
      assertThat(heard.all("walked")).isEmpty();
      assertThat(heard.ask(nested(10, "A") + ": Q", "yes").lines).isEmpty();
    }
  }

  @Test
  void aWalkThatFitsIsNotRepeated() {
    Example close =
        Example.of(PEEL + "impl P for A where F<F<F<A>>>: Q {} impl P for A where F<F<B>>: Q {}")
            .withWork(8);
    Heard heard = new Heard(close, Schedule.DEFAULT);
    assertThat(heard.ask("A: P", "yes").all("walked")).containsExactly("A: P within 8");
    assertThat(heard.ask("A: P", "yes").lines).isEmpty();
  }

  @Test
  void anOverflowIsWalkedFewTimesAndRemembered() {
    Heard heard =
        new Heard(Example.of("").withWork(2_000), Schedule.DEFAULT).ask("A: Boom", "maybe(work)");
    assertThat(heard.all("walked")).startsWith("A: Boom past 2000").hasSizeLessThan(100);
    assertThat(heard.all("opened")).hasSizeLessThan(2_200);
    assertThat(heard.ask("A: Boom", "maybe(work)").lines).isEmpty();
  }

  @Test
  void aChainThatOverflowsIsWalkedOnce() {
    Example growing = Example.of("impl<T> P for T where F<T>: P {}").withWork(300);
    assertThat(new Heard(growing, Schedule.DEFAULT).ask("A: P", "maybe(work)").all("walked"))
        .containsExactly("A: P past 300");
  }

  @Test
  void anExplosionIsSearchedBroadlyOnceManyFramesAreOpen() {
    Example boom = Example.of("").withWork(3_000);
    Heard heard = new Heard(boom, Schedule.DEFAULT).ask("A: Boom", "maybe(work)");
    assertThat(heard.all("opened").subList(2_000, 3_000))
        .filteredOn(goal -> goal.length() < 60)
        .hasSizeGreaterThan(300);
  }

  @Test
  void aCycleIsFoundWhileOtherWorkGoesOn() {
    Example both =
        Example.of(
                CyclesTest.ring(40, "Co", "")
                    + "impl P for A where N0: Co {} impl P for A where A: Boom {}")
            .withWork(100_000);
    assertThat(new Heard(both, Schedule.DEFAULT.withQuantum(1)).ask("A: P", "yes").all("opened"))
        .hasSizeLessThan(2_000);
  }

  @Test
  void aFrameWithAFinishedCandidateIsStillAbandoned() {
    Example race =
        Example.of(
                PEEL
                    + "impl R for A where A: Fail {} impl R for A where A: Boom {} impl P for A where A: R {} impl P for A where F<F<A>>: Q {}")
            .withWork(100_000);
    Heard heard = new Heard(race, IN_TURN).ask("A: P", "yes");
    assertThat(heard.lines.indexOf("abandoned A: R"))
        .isBetween(0, heard.lines.indexOf("finished A: P => yes"));
  }

  /** The sum of the bounds doubles at each rung, and the cache holds more goals than the limit. */
  @Test
  void aSearchCountsItsOwnGoalsOnceInAFullCache() {
    Example ladder =
        Example.of(
                """
                impl P for A {} impl<T> P for F<T> where T: R, T: S {}
                impl<T> R for T where T: P {} impl<T> S for T where T: P {}
                """)
            .withWork(2_000);
    Solver solver = ladder.solver(Schedule.DEFAULT);
    ladder.solve(solver, "A: Boom");
    assertThat(new Heard(ladder, solver).ask(nested(30, "A") + ": P", "yes").all("walked"))
        .isEmpty();
  }

  @Test
  void aResultNamesEachOfItsCauses() {
    Example mixed =
        Example.of("impl P for A {} impl P for B {} impl P for C where F<F<F<A>>>: Yes {}")
            .withSize(3);
    assertThat(
            new Heard(mixed, IN_TURN)
                .ask("exists<X> { X: P }", "maybe(ambiguous, size): X = _0")
                .all("finished"))
        .containsExactly("F<F<F<A>>>: Yes => maybe(size)", "_0: P => maybe(ambiguous, size)");
  }
}
