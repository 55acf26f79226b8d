package dev.rondo.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.fairness.reference.Reference;
import dev.rondo.syntax.ChalkFile;
import io.vavr.collection.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** The solver gives the answers of the definition, evaluated literally. */
@StatisticsReport(onFailureOnly = true)
class ReferenceTest extends Generated {
  @Property(tries = 3000, seed = "3")
  void everyAnswerIsTheReferences(
      @ForAll("programs") String program, @ForAll("limits") Limits limits, @ForAll long seed) {
    agree(program, limits, seed, 1);
  }

  static void agree(String program, Limits limits, long seed, int schedules) {
    ChalkFile file = ChalkFile.parse(program);
    List<Answer> answers =
        OneAnswer.of(file).withLimits(limits).withSeed(seed).withSchedules(schedules).check();
    Reference reference = new Reference(file.program(), limits);
    try {
      assertThat(answers)
          .containsExactlyElementsOf(file.goals().map(goal -> reference.solve(goal.term())));
    } catch (Reference.OutOfScope undefined) {
      Assume.that(false);
    }
    coverEveryOutcome(answers);
    for (Reference.Event event : Reference.Event.values()) {
      cover(event.name(), reference.events().contains(event));
    }
  }
}
