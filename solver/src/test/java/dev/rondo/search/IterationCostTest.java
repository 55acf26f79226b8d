package dev.rondo.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Solver;
import dev.rondo.runtime.Schedule;
import org.junit.jupiter.api.Test;

/** An iteration runs no candidate whose inputs are what they were. */
class IterationCostTest {
  private static Heard heard(String items, String goal, String answer) {
    return new Heard(Example.of(items), Schedule.DEFAULT).ask(goal, answer);
  }

  @Test
  void aCoinductiveCycleThatNeedsOnlyItselfTakesNoStep() {
    Heard heard = heard(CyclesTest.ring(4, "Co", ", A: Yes"), "N0: Co", "yes");
    assertThat(heard.all("asking")).hasSize(8);
    assertThat(heard.all("component")).containsExactly("[N0: Co, N1: Co, N2: Co, N3: Co]");
  }

  @Test
  void aCycleThatFitsTheQuantumIsSolvedInItsRequestersPoll() {
    String above = " impl Q for A where N0: Co {}";
    assertThat(heard(CyclesTest.ring(4, "Co", "") + above, "A: Q", "yes").all("polled")).hasSize(1);
    above = " impl Q for A where N0: P {}";
    assertThat(heard(CyclesTest.ring(4, "P", "") + above, "A: Q", "no").all("polled")).hasSize(1);
  }

  @Test
  void aCandidateThatAbandonsItsOwnFrameTakesNoPollWhetherHeardOrNot() {
    String items = "impl P for A where A: P, A: Q {} impl Q for A where A: P, A: S {}";
    assertThat(heard(items, "A: Q", "no").all("polled")).hasSize(1);
    Example example = Example.of(items);
    Solver unheard = example.solver(Schedule.DEFAULT);
    assertThat(unheard.solve(example.goal("A: Q"))).hasToString("no");
    assertThat(unheard.stats().polls()).isOne();
  }

  @Test
  void aCycleWithAnUndecidedConditionDoesStep() {
    Example.of(
            "impl Q for A {} impl Q for B {} impl Co for A where A: Co, C: R {} impl R for C where C: S {} forall { C: S if not { C: R } }")
        .gives("A: Co => maybe(ambiguous)");
  }
}
