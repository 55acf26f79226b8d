package dev.rondo.search;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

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
    return askFrom(conjunction.startWave());
  }

  private Task<Unit> askFrom(@Nullable Conjunct first) {
    for (Conjunct each = first; each != null; ) {
      Conjunct conjunct = each;
      Task<Result> answer = ask.apply(conjunction.goalOf(conjunct), conjunct);
      if (!answer.isDone()) {
        return answer.thenCompose(result -> goOn(record(conjunct, result)));
      }
      each = record(conjunct, answer.value());
      if (!coordinator.spend(1)) {
        return yieldBefore(each);
      }
    }
    return Task.unit();
  }

  private Task<Unit> goOn(@Nullable Conjunct next) {
    return coordinator.spend(1) ? askFrom(next) : yieldBefore(next);
  }

  private Task<Unit> yieldBefore(@Nullable Conjunct next) {
    return YieldPoint.CONJUNCT_STEP.then(() -> askFrom(next));
  }

  /** Returns the next conjunct to ask, in this wave or the one after. */
  private @Nullable Conjunct record(Conjunct conjunct, Result result) {
    conjunct.result = result;
    if (conjunct.nextInWave != null && !(stopsAtNo && result == Result.NO)) {
      return conjunct.nextInWave;
    }
    coordinator.spend(conjunction.mergeWave());
    return conjunction.startWave();
  }
}
