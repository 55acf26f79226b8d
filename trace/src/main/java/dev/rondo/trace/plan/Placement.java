package dev.rondo.trace.plan;

import dev.rondo.term.Term;
import dev.rondo.trace.history.Frame;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The part of a plan that steers a real run. Goals are known by their text, so a plan outlives
 * edits to the file that they came from.
 *
 * @param queries for each processor, the host's goals in the order in which it takes them
 */
public record Placement(List<List<String>> queries) {
  public Placement {
    queries = queries.stream().map(List::copyOf).toList();
  }

  /** Where a plan runs the host's goals. */
  static Placement of(Plan plan) {
    return new Placement(
        plan.lanes().stream()
            .map(lane ->
                lane.stream()
                    .flatMap(slot -> plan.graph().task(slot.task()).goals().stream())
                    .filter(TaskGraph.Goal::query)
                    .map(TaskGraph.Goal::text)
                    .toList())
            .toList());
  }

  /**
   * The placement that {@link dev.rondo.Solver#solveAll} takes. It leaves out the goals that the
   * plan does not know, and those of the plan that are no longer asked.
   */
  public io.vavr.collection.List<io.vavr.collection.List<Integer>> positionsIn(List<Term> goals) {
    Map<String, Deque<Integer>> unplaced = new HashMap<>();
    for (int position = 0; position < goals.size(); position++) {
      unplaced
          .computeIfAbsent(Frame.textOfQuery(goals.get(position)), _ -> new ArrayDeque<>(1))
          .add(position);
    }
    Deque<Integer> none = new ArrayDeque<>(0);
    return io.vavr.collection.List.ofAll(queries)
        .map(lane ->
            io.vavr.collection.List.ofAll(lane)
                .map(text -> unplaced.getOrDefault(text, none).poll())
                .filter(Objects::nonNull));
  }
}
