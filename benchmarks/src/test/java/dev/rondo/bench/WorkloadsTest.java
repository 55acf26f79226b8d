package dev.rondo.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.bench.families.Family;
import dev.rondo.bench.model.Chalk;
import dev.rondo.bench.tasks.Library;
import dev.rondo.bench.tasks.Work;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkloadsTest {
  @ParameterizedTest
  @EnumSource
  void aFamilyGetsItsExpectedAnswers(Family family) {
    Problem problem = Problem.of(family.toString(), family.generate(1, 1));
    assertThat(problem.goals()).hasSizeGreaterThanOrEqualTo(80);
    problem.check(problem.with(Options.DEFAULT, problem::solve));
  }

  @ParameterizedTest
  @EnumSource
  void theSeedDecidesTheWorkload(Family family) {
    assertThat(Chalk.write(family.generate(1, 2)))
        .isEqualTo(Chalk.write(family.generate(1, 2)))
        .isNotEqualTo(Chalk.write(family.generate(1, 3)));
  }

  @Test
  void theShapesGetTheirExpectedAnswers() {
    Options small = Options.DEFAULT.withLimits(Limits.DEFAULT.withWork(10_000));
    Stream.of(
            Shapes.besideExplosion(true),
            Shapes.besideExplosion(false),
            Shapes.explosion(),
            Shapes.chain(50),
            Shapes.cycle(50, true),
            Shapes.cycle(50, false),
            Shapes.goals(600),
            Shapes.impls(50),
            Shapes.conjunctions(6),
            Shapes.alternatives(6),
            Shapes.needle(6))
        .forEach(problem -> problem.check(problem.with(small, problem::solve)));
  }

  @Test
  void aWrongBindingIsCaught() {
    String text = "trait P {} impl P for u8 {}\ngoal { exists<T> { T: P } }";
    Problem problem = Problem.of("sample", text, "yes\tu16");
    assertThatThrownBy(() -> problem.check(problem.with(Options.DEFAULT, problem::solve)))
        .hasMessage("Rondo on sample, goal 0: expected `yes\tu16`, got `yes\tu8`");
  }

  @ParameterizedTest
  @EnumSource
  void eachLibraryDoesTheSameWork(Library library) {
    for (Work work : Work.values()) {
      work.check(work.run(library));
    }
  }
}
