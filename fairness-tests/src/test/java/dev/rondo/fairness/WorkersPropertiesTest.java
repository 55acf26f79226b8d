package dev.rondo.fairness;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.fuzz.Knob;
import dev.rondo.fuzz.Subject;
import dev.rondo.fuzz.Trial;
import dev.rondo.runtime.workers.Strategies;
import dev.rondo.syntax.ChalkFile;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;

/** Workers that take turns on one thread, so that a seed fixes the moment of every hand-over. */
@StatisticsReport(onFailureOnly = true)
class WorkersPropertiesTest extends Generated {
  @Property(tries = 800, seed = "9")
  void noCountStrategyOrHandOverChangesAnAnswer(
      @ForAll("programs") String program,
      @ForAll("limits") Limits limits,
      @ForAll @IntRange(min = 2, max = 8) int workers,
      @ForAll @IntRange int seed) {
    ChalkFile file = ChalkFile.parse(program);
    for (String strategy : Strategies.names()) {
      Trial trial =
          Trial.parse("random,quantum=1,round=2,strategy=" + strategy)
              .with(Knob.WORKERS, workers)
              .with(Knob.SEED, seed);
      AtomicLong handOvers = new AtomicLong();
      Subject counting =
          solver ->
              goal -> {
                Answer answer = solver.solve(goal);
                handOvers.set(solver.stats().handOvers());
                return answer;
              };
      OneAnswer.of(file).withLimits(limits).through(counting).check(trial);
      cover("a hand-over by " + strategy, handOvers.get() > 0);
      cover("several to a goal by " + strategy, handOvers.get() > file.goals().size());
    }
  }
}
