package dev.rondo.fairness.reference;

import dev.rondo.Limits;
import dev.rondo.infer.ClauseSource;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;

/**
 * {@code ideal} and {@code closure}. Every goal that is requested, even by cancelled work, gets a
 * frame, and all frames advance in turn until none can.
 */
final class Ideal {
  private final ClauseSource source;
  private final Limits limits;
  private final Set<Reference.Event> events;
  private final Map<Ask, Frame> frames = new LinkedHashMap<>();
  private final Map<Ask, Value> results = new HashMap<>();

  Ideal(ClauseSource source, Limits limits, Set<Reference.Event> events) {
    this.source = source;
    this.limits = limits;
    this.events = events;
  }

  Step step(Ask goal) {
    return frame(goal).step;
  }

  /** {@code ideal(goal)}, if {@code closure(goal)} has at most {@code budget} goals. */
  Option<Value> within(Ask goal, int budget) {
    while (true) {
      Set<Ask> closure = reach(goal, this::requests, budget);
      if (closure.size() > budget) {
        return Option.none();
      }
      List<Frame> open =
          List.ofAll(closure).filter(it -> !results.containsKey(it)).map(this::frame);
      if (open.isEmpty()) {
        return Option.some(results.get(goal));
      }
      if (open.reverse().count(this::advance) == 0) {
        solveComponent(open);
      }
    }
  }

  private Frame frame(Ask goal) {
    return frames.computeIfAbsent(goal, it -> new Frame(new Step(it, source, limits.size())));
  }

  private Option<Value> finished(Ask goal, int weight, int retries) {
    return Option.of(results.get(goal));
  }

  private List<Ask> requests(Ask goal) {
    Frame frame = frame(goal);
    return frame
        .cancelled
        .flatMap(it -> it.run(this::finished, false).asked())
        .prependAll(frame.requests);
  }

  /** Tells whether anything came of it. A component counts as one frame. */
  private boolean advance(Frame frame) {
    if (results.containsKey(frame.step.goal)) {
      return true;
    }
    List<Ask> before = frame.awaited;
    if (!frame.component.isEmpty()) {
      if (before.exists(results::containsKey)) {
        iterate(frame.component);
      }
    } else {
      frame.advance(this::finished);
      if (!frame.cancelled.isEmpty()) {
        events.add(Reference.Event.CANCELLATION);
      }
      if (frame.blocked.isEmpty()) {
        results.put(frame.step.goal, frame.answer(List.empty()));
      }
    }
    return results.containsKey(frame.step.goal) || !before.equals(frame.awaited);
  }

  /** Nothing is runnable, so the least set that some frame waits on waits only on itself. */
  private void solveComponent(List<Frame> open) {
    Function<Ask, List<Ask>> waits =
        goal -> frame(goal).awaited.appendAll(frame(goal).component.map(it -> it.step.goal));
    Set<Ask> least =
        open.map(it -> reach(it.step.goal, waits, Integer.MAX_VALUE)).minBy(Set::size).get();
    List<Frame> members = List.ofAll(least).map(this::frame);
    events.add(Reference.Event.COMPONENT);
    if (members.exists(it -> !it.component.isEmpty())) {
      events.add(Reference.Event.JOINED_COMPONENTS);
    }
    iterate(members);
  }

  private void iterate(List<Frame> members) {
    Iteration iteration = new Iteration(members, results, source, limits);
    for (Frame member : members) {
      member.component = members;
      member.awaited = iteration.awaited;
    }
    if (iteration.awaited.isEmpty()) {
      results.putAll(iteration.values);
    }
  }

  /** What the edges lead to from a goal, itself included; it stops once past {@code most}. */
  private static Set<Ask> reach(Ask from, Function<Ask, List<Ask>> edges, int most) {
    Set<Ask> reached = new LinkedHashSet<>(Set.of(from));
    Queue<Ask> unvisited = new ArrayDeque<>(reached);
    while (!unvisited.isEmpty() && reached.size() <= most) {
      for (Ask next : edges.apply(unvisited.remove())) {
        if (reached.add(next)) {
          unvisited.add(next);
        }
      }
    }
    return reached;
  }
}
