package dev.rondo.fairness.reference;

import dev.rondo.Verdict;
import dev.rondo.infer.Clause;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** A clause whose head unifies with a goal. It keeps no state: each run starts from the head. */
record Candidate(
    Ask goal, Clause clause, int size, List<Term> headBindings, List<Integer> weights) {
  /** Where a run gets its answers. */
  interface Oracle {
    /** The answer to one try at a conjunct, unless there is none yet. */
    Option<Value> answer(Ask subgoal, int weight, int retries);
  }

  /**
   * How far a run got.
   *
   * @param result absent if it waits
   * @param asked the goals of all the waves that it reached
   * @param awaited those of its last wave that have no answer yet
   */
  record Run(Option<Value> result, List<Ask> asked, List<Ask> awaited) {}

  static Option<Candidate> of(Ask goal, Clause clause, int size) {
    Conjunction started = new Conjunction(goal, clause, size);
    return Option.when(
        !started.hasFailed(),
        () -> new Candidate(goal, clause, size, started.bindings(), started.weights()));
  }

  boolean isFact() {
    return weights.isEmpty();
  }

  /**
   * Runs wave after wave.
   *
   * @param patient whether it waits for a whole wave even after a {@code no}
   */
  Run run(Oracle oracle, boolean patient) {
    Conjunction conjunction = new Conjunction(goal, clause, size);
    List<Ask> asked = List.empty();
    for (var wave = conjunction.wave(); !wave.isEmpty(); wave = conjunction.wave()) {
      List<Ask> goals = wave.map(Conjunction.Try::ask);
      asked = asked.appendAll(goals);
      List<Option<Value>> answers =
          wave.map(it -> oracle.answer(it.ask(), it.weight(), it.retries()));
      List<Ask> awaited = goals.zip(answers).filter(it -> it._2().isEmpty()).map(it -> it._1());
      boolean refuted = answers.exists(it -> it.exists(answer -> answer.is(Verdict.NO)));
      if (!awaited.isEmpty() && (patient || !refuted)) {
        return new Run(Option.none(), asked, awaited);
      }
      if (refuted) {
        return new Run(Option.some(Value.NO), asked, List.empty());
      }
      conjunction.merge(wave, answers.map(Option::get));
    }
    return new Run(Option.some(conjunction.result()), asked, List.empty());
  }
}
