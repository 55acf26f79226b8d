package dev.rondo.search;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.function.BiFunction;

/** A proof whose subgoals all end, so that they can be asked one after another. */
final class SequentialProof {
  private final Conjunction conjunction;
  private final Coordinator coordinator;
  private final boolean stopsAtNo;
  private final BiFunction<Goal, Conjunct, Task<Result>> ask;

  SequentialProof(
      Conjunction conjunction,
      Coordinator coordinator,
      boolean stopsAtNo,
      BiFunction<Goal, Conjunct, Task<Result>> ask) {
    this.conjunction = conjunction;
    this.coordinator = coordinator;
    this.stopsAtNo = stopsAtNo;
    this.ask = ask;
  }

  /** When the task ends, the conjunction has its result. */
  Task<Unit> run() {
    Conjunct wave = conjunction.startWave();
    return wave == null ? Task.unit() : answer(wave);
  }

  private Task<Unit> merge() {
    return coordinator.spend(conjunction.mergeWave())
        ? run()
        : YieldPoint.CONJUNCT_STEP.then(this::run);
  }

  private Task<Unit> answer(Conjunct conjunct) {
    return ask.apply(conjunction.goalOf(conjunct), conjunct)
        .thenCompose(result -> {
          conjunct.result = result;
          Conjunct next = conjunct.nextInWave;
          return next == null || (stopsAtNo && result == Result.NO) ? merge() : answer(next);
        });
  }
}
