package dev.rondo.search;

import static dev.rondo.search.Example.nested;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Solver;
import dev.rondo.runtime.Coordinator.State;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Piece;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** What a run offers to other workers, and the life of a loan, driven by hand. */
class SpareWorkTest {
  private static final Schedule STEPWISE = new Schedule(Policies::fifo, 1, 1);
  private static final String PEEL = "impl Q for A {} impl<T> Q for F<T> where T: Q {}";

  private Heard heard;

  /** A run that is driven until it has something to lend. */
  private Run lender(String items, String goal, Schedule schedule) {
    Example example = Example.of(PEEL + items).withWork(100_000);
    Solver solver = example.solver(schedule);
    heard = new Heard(example, solver);
    Run run = solver.tap().ask(example.goal(goal)).start();
    assertThat(run.extent()).isZero();
    driveUntil(run, () -> !run.spareWork().isEmpty());
    return run;
  }

  private Run lender(String items) {
    return lender(items, "A: P", STEPWISE);
  }

  private static void driveUntil(Run run, BooleanSupplier reached) {
    while (!reached.getAsBoolean()) {
      assertThat(run.drive(1)).isEqualTo(State.RUNNABLE);
    }
  }

  private static List<String> offers(Run run) {
    return run.spareWork().stream()
        .map(it ->
            "%s at node %d, depth %d%s"
                .formatted(
                    it.kind(), it.node(), it.depth(), it.isSpeculative() ? ", speculative" : ""))
        .toList();
  }

  @Test
  void conjunctsThatNothingCanChangeAreMandatoryAndWork() {
    Run run = lender("impl<T> P for A where F<A>: Q, F<F<A>>: Q, T: Q {}");
    assertThat(offers(run)).containsExactly("AND at node 1, depth 1", "AND at node 1, depth 1");
    assertThat(run.extent()).isEqualTo(3);
    assertThat(run.goal()).hasToString("A: P");
  }

  @Test
  void candidatesAreOrWorkAndAllBeneathThemIsSpeculative() {
    Run run =
        lender(
            "impl P for A where A: R {} impl P for A where B: R {} impl R for A where F<A>: Q {}");
    assertThat(offers(run))
        .containsExactly(
            "OR at node 1, depth 1, speculative", "OR at node 1, depth 1, speculative");
    driveUntil(run, () -> heard.all("opened").contains("A: R"));
    assertThat(offers(run))
        .containsExactly(
            "OR at node 1, depth 1, speculative", "AND at node 3, depth 2, speculative");
  }

  @Test
  void whatAnOnlyCandidateAsksIsMandatory() {
    Run run = lender("impl P for A where A: R {} impl R for A where F<A>: Q {}");
    driveUntil(run, () -> heard.all("opened").contains("A: R"));
    assertThat(offers(run)).containsExactly("AND at node 3, depth 2");
  }

  @Test
  void aFrameTooDeepToStartInlineIsOfferedWhole() {
    Run run = lender("", nested(150, "A") + ": Q", Schedule.DEFAULT);
    Piece piece = run.spareWork().get(0);
    assertThat(piece.kind()).isEqualTo(Piece.Kind.AND);
    assertThat(piece.depth() + piece.weight()).isEqualTo(152);
    Run loan = run.lend(List.of(piece));
    assertThat(run.spareWork()).isEmpty();
    assertThat(loan.drive(Example.MOST_POLLS)).isEqualTo(State.FINISHED);
    assertThat(run.join(null)).hasToString("yes");
    assertThat(heard.all("opened")).hasSize(152);
  }

  @Test
  void aLenderWaitsForALoanThatHasBegunAndIsWoken() {
    Run run = lender("impl P for A where F<F<F<A>>>: Q {}");
    AtomicInteger wakes = new AtomicInteger();
    run.onWake(wakes::incrementAndGet);
    Run loan = run.lend(run.spareWork());
    assertThat(loan.drive(1)).isEqualTo(State.RUNNABLE);
    assertThat(run.drive(Example.MOST_POLLS)).isEqualTo(State.WAITING);
    assertThat(loan.drive(Example.MOST_POLLS)).isEqualTo(State.FINISHED);
    assertThat(wakes.get()).isPositive();
    assertThat(run.drive(Example.MOST_POLLS)).isEqualTo(State.FINISHED);
    assertThat(heard.all("opened")).containsOnlyOnce("F<F<A>>: Q");
  }

  @Test
  void aLenderTakesBackALoanThatHasNotBegun() {
    Run run = lender("impl P for A where F<A>: Q {}");
    Run loan = run.lend(run.spareWork());
    assertThat(run.drive(Example.MOST_POLLS)).isEqualTo(State.FINISHED);
    heard.lines.clear();
    assertThat(loan.drive(Example.MOST_POLLS)).isEqualTo(State.FINISHED);
    assertThat(heard.all("asker")).isEmpty();
  }

  @Test
  void aLenderDoesTheWorkOfALoanThatIsCancelled() {
    Run run = lender("impl P for A where F<F<F<A>>>: Q {}");
    Run loan = run.lend(run.spareWork());
    loan.drive(1);
    assertThat(run.drive(Example.MOST_POLLS)).isEqualTo(State.WAITING);
    loan.cancel();
    assertThat(loan.drive(Example.MOST_POLLS)).isEqualTo(State.FINISHED);
    assertThat(run.drive(Example.MOST_POLLS)).isEqualTo(State.FINISHED);
    assertThat(run.join(null)).hasToString("yes");
  }

  @Test
  void aLoanStopsWhenItsLenderIsCancelled() {
    Run run = lender("impl P for A where A: Boom {}");
    Run loan = run.lend(run.spareWork());
    loan.drive(5);
    run.cancel();
    assertThat(run.watcher()).isSameAs(heard);
    assertThat(heard.all("stop")).hasSize(1);
    assertThat(run.drive(100)).isEqualTo(State.FINISHED);
    assertThat(loan.drive(500)).isEqualTo(State.FINISHED);
  }

  /** The lender never asks for the loan's goal, and has long work left after that is certain. */
  @Test
  void aLoanStopsWhenTheCandidateThatHadYetToAskForItEnds() {
    String rest = "impl P for A where A: R, " + nested(60, "A") + ": Q {}";
    for (String decided :
        List.of(
            "impl R for A where A: S {} impl S for A where A: Fail, A: Long {} impl R for A where F<F<F<F<F<A>>>>>: Q {}",
            "impl R for A where A: S {} impl S for A where A: Yes {} impl S for A where A: Co, A: Do, A: Do, A: Do, A: Do, A: Long {}"
                + "impl Co for A {} impl Do for A {}")) {
      Run run = lender(rest + decided + "trait Long {} impl Long for A where A: Boom {}");
      driveUntil(run, () -> run.spareWork().toString().contains("Long"));
      Run loan =
          run.lend(run.spareWork().stream().filter(it -> it.toString().contains("Long")).toList());
      loan.drive(5);
      driveUntil(run, () -> heard.all("finished").contains("A: R => yes"));
      assertThat(heard.all("opened")).as(decided).containsOnlyOnce("A: Long");
      assertThat(loan.drive(500)).as(decided).isEqualTo(State.FINISHED);
    }
  }

  @Test
  void aBorrowerSolvesAsManyLoansInAPollAsItsQuantumAllows() {
    Schedule roomy = new Schedule(Policies::fifo, 1000, 1);
    String siblings =
        "impl P for A where " + nested(150, "A") + ": Q, " + nested(150, "B") + ": Q {}";
    Run run = lender(siblings, "A: P", roomy);
    List<Piece> pieces = run.spareWork();
    assertThat(pieces).hasSize(2);
    assertThat(run.lend(pieces).drive(1)).isEqualTo(State.FINISHED);
  }

  /**
   * The lender has yet to ask for the loan's goal, has asked for it, or is in another candidate.
   */
  @Test
  void aLoanStopsAsSoonAsItsCandidateIsDecided() {
    String rest = "impl P for A where A: R, " + nested(60, "A") + ": Q {}";
    for (String decided :
        List.of(
            "impl R for A where A: S {} impl S for A where A: Yes {} impl S for A where A: Boom {}",
            "impl R for A where A: S {} impl S for A where F<F<A>>: Q {} impl S for A where A: Boom {}",
            "forall { A: R if not { A: S } } impl S for A where A: Fail, A: Boom {}")) {
      Run run = lender(rest + decided);
      driveUntil(run, () -> heard.all("opened").contains("A: S"));
      Run loan =
          run.lend(run.spareWork().stream().filter(it -> it.toString().contains("Boom")).toList());
      loan.drive(5);
      driveUntil(run, () -> heard.all("finished").contains("A: R => yes"));
      assertThat(loan.drive(500)).as(decided).isEqualTo(State.FINISHED);
    }
  }
}
