package dev.rondo.fairness;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.fairness.ground.Soundness;
import dev.rondo.fairness.ground.Truth;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import io.vavr.collection.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every answer keeps its promise in a model that is found by brute force. */
@StatisticsReport(onFailureOnly = true)
class GroundModelTest extends Generated {
  @Property(tries = 500, seed = "4")
  void everyAnswerIsSound(
      @ForAll("programsOfTheGroundModel") String program, @ForAll("limits") Limits limits) {
    ChalkFile file = ChalkFile.parse(program);
    Solver tight = Solver.of(file.program(), Options.DEFAULT.withLimits(limits));
    Solver roomy = Solver.of(file.program(), Options.DEFAULT.withLimits(new Limits(6, 300, 16)));
    for (Goal goal : file.goals()) {
      for (Answer answer : List.of(tight, roomy).map(it -> it.solve(goal.term())).distinct()) {
        List<Truth> truths = new Soundness(file.program(), goal.term()).check(answer);
        cover("yes, and true", answer.isYes() && truths.contains(Truth.TRUE));
        cover(
            "yes, with a false instance ruled out", answer.isYes() && truths.contains(Truth.FALSE));
        cover("no, and false", answer.isNo() && truths.contains(Truth.FALSE));
        cover("an overflow, and true", answer.isOverflow() && truths.contains(Truth.TRUE));
      }
    }
  }

  /** Each goal is given the answer to another. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A: P                | B: P",
        "B: P                | A: P",
        "A: Co               | B: P",
        "B: Co               | A: P",
        "not { A: P }        | A: P",
        "if (B: Q) { B: P }  | B: P",
        "exists<X> { X: P }  | exists<X> { X = B }",
        "exists<X> { X: Co } | exists<X> { X = X }",
      })
  void aWrongAnswerIsCaught(String goal, String other) {
    ChalkFile file =
        ChalkFile.parse(
            """
            struct A {} struct B {} trait P {} trait Q where Self: P {} #[coinductive] trait Co {}
            impl P for A {}  impl P for B where B: Co {}
            impl Co for A where A: Co {}  impl Co for B where B: P {}
            """);
    Answer wrong = Solver.of(file.program()).solve(file.parseGoal(other));
    assertThatThrownBy(() -> new Soundness(file.program(), file.parseGoal(goal)).check(wrong))
        .isInstanceOf(AssertionError.class);
  }
}
