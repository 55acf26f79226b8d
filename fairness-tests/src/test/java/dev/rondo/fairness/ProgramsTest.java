package dev.rondo.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import io.vavr.collection.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class ProgramsTest extends Generated {
  private static final List<String> BUILT_IN_RULES =
      List.of(
          "dyn ",
          "Hidden",
          "Reveal",
          "fn(",
          "for<",
          "reads",
          "identity",
          "counts",
          "Sized",
          "Copy",
          "Unsize",
          "Pointee",
          "Buffer<",
          "int I",
          "float D",
          "Subtype",
          "WellFormed",
          "compatible",
          "IsLocal",
          "Normalize",
          "Send",
          "not {",
          "if (");

  @Provide
  static Arbitrary<String> anyPrograms() {
    return Programs.any();
  }

  @Property(tries = 2000, seed = "5")
  void eachFamilyOfRulesHasAPartInSomeProof(@ForAll("anyPrograms") String program) {
    ChalkFile file = ChalkFile.parse(program);
    List<String> proved =
        file.goals()
            .map(Goal::term)
            .zip(answers(file))
            .filter(it -> it._2().isYes())
            .map(it -> it._1().toString());
    BUILT_IN_RULES.forEach(rule -> cover(rule, proved.exists(goal -> goal.contains(rule))));
  }

  @Property(tries = 10, seed = "6")
  void everySmallerProgramParsesAndIsSmaller(@ForAll long seed) {
    Shrinkable<String> program = Programs.any().generator(1).next(new Random(seed));
    assertThat(program.shrink())
        .isNotEmpty()
        .allSatisfy(smaller -> {
          assertThat(ChalkFile.parse(smaller.value()).goals()).isNotEmpty();
          assertThat(smaller.distance()).isLessThan(program.distance());
        });
  }

  @Example
  void aProgramShrinksToWhatMatters() {
    Predicate<Shrinkable<String>> hasResidual =
        it -> answers(ChalkFile.parse(it.value())).exists(answer -> !answer.residual().isEmpty());
    Random random = new Random(7);
    Shrinkable<String> program =
        Stream.generate(() -> Programs.with(Feature.LIFETIMES).generator(1).next(random))
            .filter(hasResidual.and(it -> it.value().lines().count() > 20))
            .findFirst()
            .orElseThrow();
    for (Shrinkable<String> next = program;
        next != null;
        next = program.shrink().filter(hasResidual).findFirst().orElse(null)) {
      program = next;
    }
    assertThat(program.value().lines()).hasSizeLessThan(6);
  }

  private static List<Answer> answers(ChalkFile file) {
    Solver solver = Solver.of(file.program(), Options.DEFAULT.withLimits(new Limits(5, 100, 8)));
    return file.goals().map(goal -> solver.solve(goal.term()));
  }
}
