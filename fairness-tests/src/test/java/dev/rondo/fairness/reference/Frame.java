package dev.rondo.fairness.reference;

import dev.rondo.fairness.reference.Candidate.Oracle;
import dev.rondo.fairness.reference.Candidate.Run;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** A goal on the whiteboard. Each of its candidates is finished, cancelled or blocked. */
final class Frame {
  final Step step;

  /** What it requests, but for what its cancelled candidates have yet to reach. */
  final Set<Ask> requests = new LinkedHashSet<>();

  List<Candidate> blocked;
  List<Candidate> cancelled = List.empty();
  List<Ask> awaited = List.empty();

  /** The members of the largest component that it has been in. */
  List<Frame> component = List.empty();

  private final Map<Candidate, Value> finished = new HashMap<>();

  Frame(Step step) {
    this.step = step;
    this.blocked = step.candidates;
  }

  /** Runs its candidates as far as the finished goals let them, and cancels the dominated. */
  void advance(Oracle ideal) {
    Map<Candidate, Run> runs = new HashMap<>();
    for (Candidate candidate : blocked) {
      Run run = candidate.run(ideal, false);
      runs.put(candidate, run);
      run.asked().forEach(requests::add);
      run.result().forEach(result -> finished.put(candidate, result));
    }
    var split = blocked.filter(it -> !finished.containsKey(it)).partition(this::isDominated);
    cancelled = cancelled.appendAll(split._1());
    blocked = split._2();
    awaited = blocked.flatMap(it -> runs.get(it).awaited());
  }

  /** Its answer, if the blocked candidates have these results. */
  Value answer(List<Value> ofBlocked) {
    List<Candidate> done = List.ofAll(finished.keySet());
    return step.answer(done.appendAll(blocked), done.map(finished::get).appendAll(ofBlocked));
  }

  private boolean isDominated(Candidate running) {
    return finished.entrySet().stream()
        .anyMatch(it ->
            !it.getKey().clause().isFallback() && it.getValue().dominates(running.headBindings()));
  }
}
