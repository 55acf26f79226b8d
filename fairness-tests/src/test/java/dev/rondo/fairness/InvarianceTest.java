package dev.rondo.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** An answer is a function of the program, the goal and the limits. */
@StatisticsReport(onFailureOnly = true)
class InvarianceTest extends Generated {
  @Property(tries = 1500, seed = "1")
  void noScheduleCacheOrOrderChangesAnAnswer(
      @ForAll("programs") String program, @ForAll("limits") Limits limits, @ForAll long seed) {
    coverEveryOutcome(
        OneAnswer.of(program).withLimits(limits).withSeed(seed).withSchedules(6).check());
  }

  @Property(tries = 1000, seed = "2")
  void anOverflowIsNeverNo(@ForAll("programs") String program, @ForAll("limits") Limits tight) {
    ChalkFile file = ChalkFile.parse(program);
    Solver cramped = Solver.of(file.program(), Options.DEFAULT.withLimits(tight));
    Solver roomy = Solver.of(file.program(), Options.DEFAULT.withLimits(new Limits(7, 400, 16)));
    for (Goal goal : file.goals()) {
      Answer early = cramped.solve(goal.term());
      Answer late = roomy.solve(goal.term());
      assertThat((early.isNo() && late.isYes()) || (early.isYes() && late.isNo()))
          .as(
              "`%s` is `%s` under tight limits and `%s` under looser ones",
              goal.term(), early, late)
          .isFalse();
      cover("an overflow hid a yes", early.isOverflow() && late.isYes());
      cover("an overflow hid a no", early.isOverflow() && late.isNo());
    }
  }
}
