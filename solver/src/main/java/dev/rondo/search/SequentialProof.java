package dev.rondo.search;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.function.BiFunction;

/** A proof whose subgoals all end, so that they can be asked one after another. */
final class SequentialProof extends Proof {
  private final boolean stopsAtNo;
  private final BiFunction<Goal, Conjunct, Task<Result>> ask;

  SequentialProof(
      Conjunction conjunction,
      Coordinator coordinator,
      boolean stopsAtNo,
      BiFunction<Goal, Conjunct, Task<Result>> ask) {
    super(conjunction, coordinator);
    this.stopsAtNo = stopsAtNo;
    this.ask = ask;
  }

  @Override
  Task<Unit> answer(Conjunct conjunct) {
    return ask.apply(conjunction.goalOf(conjunct), conjunct)
        .thenCompose(
            result -> {
              conjunct.result = result;
              Conjunct next = conjunct.nextInWave;
              return next == null || (stopsAtNo && result == Result.NO)
                  ? Task.unit()
                  : answer(next);
            });
  }
}
