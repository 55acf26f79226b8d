package dev.rondo.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Query;
import dev.rondo.Solver;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import org.junit.jupiter.api.Test;

/** One query is stopped after each of its polls in turn, while another runs to its end. */
class SharedCacheTest {
  private static final Schedule STEPWISE = new Schedule(Policies::fifo, 1, 1);

  private static void overtake(Example example, String slow, String fast) {
    var expected = example.solve(example.solver(STEPWISE), slow);
    var expectedOfFast = example.solve(example.solver(STEPWISE), fast);
    boolean stopped = true;
    for (int polls = 1; stopped; polls++) {
      Solver solver = example.solver(STEPWISE);
      Query overtaken = solver.start(example.goal(slow));
      stopped = overtaken.step(polls) != Query.State.DONE;
      assertThat(example.solve(solver, fast)).isEqualTo(expectedOfFast);
      assertThat(overtaken.step(10_000)).isEqualTo(Query.State.DONE);
      assertThat(overtaken.answer()).as("overtaken after %d polls", polls).isEqualTo(expected);
    }
  }

  @Test
  void aComponentThatAnotherQueryFinishedIsTakenWhole() {
    Example tangle =
        Example.of(
            """
            impl R for A where A: R {} impl<T> R for A where T: Q {}
            impl Q for A where A: R {} impl Q for B {}
            """);
    overtake(tangle, "A: R", "A: R");
    overtake(tangle, "A: R", "exists<X> { X: Q }");
    overtake(tangle, "exists<X> { X: Q }", "A: R");
  }

  @Test
  void aComponentMayBeFinishedElsewhereWhileItIterates() {
    Example stepping =
        Example.of(
            """
            impl Rel<A> for A {} impl<T, U> Rel<U> for A where A: Rel<T>, T: Q, U: R {}
            impl<T> Q for A where A: Rel<T>, A: S {} impl R for A {} impl S for A where A: Q {}
            impl S for A where A: Yes {}
            """);
    overtake(stepping, "exists<X> { A: Rel<X> }", "A: Q");
    overtake(stepping, "A: Q", "exists<X> { A: Rel<X> }");
  }

  @Test
  void twoQueriesMayWorkOnOneCycle() {
    overtake(Example.of(CyclesTest.ring(4, "Co", ", A: Yes")), "N0: Co", "N2: Co");
  }

  @Test
  void whatAnotherQueryFinishedStillCountsAsWork() {
    Example peel = Example.of("impl Q for A {} impl<T> Q for F<T> where T: Q {}").withWork(6);
    overtake(peel, Example.nested(6, "A") + ": Q", Example.nested(4, "A") + ": Q");
  }

  /** Given only the final, ambiguous value of {@code X: Q}, {@code A: R} would be undecided. */
  @Test
  void aMemberIsNotSolvedAgainFromTheOthersFinalValues() {
    Example pair =
        Example.of("impl<T> R for A where T: Q {} impl Q for A where A: R {} impl Q for B {}");
    pair.gives("A: R => yes", "exists<X> { X: Q } => maybe(ambiguous): X = _0");
    overtake(pair, "A: R", "A: R");
    overtake(pair, "A: R", "exists<X> { X: Q }");
  }
}
