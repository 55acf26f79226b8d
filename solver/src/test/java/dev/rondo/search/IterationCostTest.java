package dev.rondo.search;

import static org.assertj.core.api.Assertions.assertThat;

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
    assertThat(heard.all("forked"))
        .anyMatch(it -> it.matches("the cycle of 4 through N.: Co as mandatory"));
  }

  @Test
  void aCycleWithAnUndecidedConditionDoesStep() {
    Example.of(
            "impl Q for A {} impl Q for B {} impl Co for A where A: Co, C: R {} impl R for C where C: S {} forall { C: S if not { C: R } }")
        .gives("A: Co => maybe(ambiguous)");
  }
}
