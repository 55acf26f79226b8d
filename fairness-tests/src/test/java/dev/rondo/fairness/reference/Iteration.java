package dev.rondo.fairness.reference;

import dev.rondo.Cause;
import dev.rondo.Limits;
import dev.rondo.Verdict;
import dev.rondo.fairness.reference.Candidate.Run;
import dev.rondo.infer.ClauseSource;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.Map;

/** The rules of "Cycles": a component's iteration from scratch, as far as finished goals let it. */
final class Iteration {
  final Map<Ask, Value> values = new HashMap<>();

  /** The other goals that its last step waits for. With none, the values are final. */
  List<Ask> awaited = List.empty();

  private final Map<Ask, Value> ideal;
  private final Limits limits;
  private final Map<Ask, Integer> changes = new HashMap<>();

  Iteration(List<Frame> members, Map<Ask, Value> ideal, ClauseSource source, Limits limits) {
    this.ideal = ideal;
    this.limits = limits;
    List<Frame> negations = members.filter(it -> it.step.isNegation());
    var split =
        members
            .removeAll(negations)
            .partition(it ->
                it.step.goal.goal().kind().isAtom()
                    && source.isCoinductive(it.step.goal.goal().symbol()));
    start(negations, Value.maybe(Cause.AMBIGUOUS));
    start(split._2(), Value.NO);
    boolean moving = true;
    while (moving) {
      start(split._1(), Value.YES);
      while (moving) {
        moving = step(split._1(), true);
      }
      moving = awaited.isEmpty() && step(split._2(), false);
    }
  }

  private void start(List<Frame> members, Value value) {
    for (Frame member : members) {
      values.put(member.step.goal, value);
      changes.put(member.step.goal, 0);
    }
  }

  /** One simultaneous step. Tells whether it was completed and changed a value. */
  private boolean step(List<Frame> members, boolean coinductive) {
    Map<Ask, Value> next = new HashMap<>();
    for (Frame member : members.filter(it -> changes.get(it.step.goal) <= limits.fixpoint())) {
      List<Run> runs =
          member.blocked.map(it -> it.run((goal, weight, retries) -> read(goal), true));
      runs.flatMap(Run::asked).forEach(member.requests::add);
      awaited = awaited.appendAll(runs.flatMap(Run::awaited));
      if (awaited.isEmpty()) {
        Value result = member.answer(runs.map(run -> run.result().get()));
        next.put(member.step.goal, next(member.step.goal, result, coinductive));
      }
    }
    next.entrySet()
        .removeIf(it -> !awaited.isEmpty() || it.getValue().equals(values.get(it.getKey())));
    next.forEach((goal, value) -> {
      boolean restless = changes.merge(goal, 1, Integer::sum) > limits.fixpoint();
      values.put(goal, restless ? Value.maybe(Cause.FIXPOINT) : value);
    });
    return !next.isEmpty();
  }

  private Value next(Ask goal, Value result, boolean coinductive) {
    Value previous = values.get(goal);
    if (!coinductive) {
      return Value.or(goal, List.of(result, previous), List.empty()).within(limits.size());
    } else if (previous.is(Verdict.NO) || result.is(Verdict.NO)) {
      return Value.NO;
    } else if (previous.is(Verdict.MAYBE)) {
      return Value.maybe(result.bindings(), previous.causes().addAll(result.causes()));
    }
    return result;
  }

  private Option<Value> read(Ask goal) {
    return Option.of(values.getOrDefault(goal, ideal.get(goal)));
  }
}
