package dev.rondo.search;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;

/** Takes a conjunction through its waves. Subclasses say where the answers come from. */
abstract class Proof {
  final Conjunction conjunction;
  final Coordinator coordinator;

  Proof(Conjunction conjunction, Coordinator coordinator) {
    this.conjunction = conjunction;
    this.coordinator = coordinator;
  }

  /** Gives each conjunct of the wave its result, or at least one of them a {@code no}. */
  abstract Task<Unit> answer(Conjunct wave);

  /** Runs as far as it can now. When the task ends, the conjunction has its result. */
  final Task<Unit> run() {
    for (Conjunct wave = conjunction.startWave(); wave != null; wave = conjunction.startWave()) {
      Task<Unit> answered = answer(wave);
      if (!answered.isDone()) {
        return answered.thenCompose(unused -> merge() ? run() : pause());
      }
      if (!merge()) {
        return pause();
      }
    }
    return Task.unit();
  }

  private boolean merge() {
    conjunction.mergeWave();
    return coordinator.spend(1 + conjunction.table.takeWork());
  }

  private Task<Unit> pause() {
    return YieldPoint.CONJUNCT_STEP.then(this::run);
  }
}
