package dev.rondo.fairness.tasks;

import dev.rondo.fairness.tasks.TaskGraph.Action;
import dev.rondo.runtime.Priority;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Arbitrary task graphs. They shrink towards few mandatory tasks that do little. */
public final class TaskGraphs {
  /** How many signals and wakers there are. */
  static final int CHANNELS = 3;

  private static final int DEPTH = 3;

  private TaskGraphs() {}

  /** Graphs that may spin, fail, race and deadlock. */
  public static Arbitrary<TaskGraph> any() {
    List<Arbitrary<Action>> actions = new ArrayList<>(waits());
    actions.add(Arbitraries.of(new TaskGraph.Spin(), new TaskGraph.Yield(), new TaskGraph.Fail()));
    return graphs(Arbitraries.oneOf(actions), Arbitraries.of(true, false), DEPTH);
  }

  /** Graphs whose tasks only yield, signal, wait and join, so that each ends or waits for ever. */
  public static Arbitrary<TaskGraph> waiting() {
    return graphs(Arbitraries.oneOf(waits()), Arbitraries.just(true), DEPTH);
  }

  /** Graphs that end under every schedule. */
  public static Arbitrary<TaskGraph> finite() {
    return graphs(Arbitraries.just(new TaskGraph.Yield()), Arbitraries.of(true, false), DEPTH);
  }

  /** One scope of tasks that are runnable for ever, under any mix of priorities. */
  public static Arbitrary<TaskGraph> crowds() {
    return priorities()
        .map(priority -> new TaskGraph(priority, List.<Action>of(new TaskGraph.Spin())))
        .list()
        .ofMinSize(1)
        .ofMaxSize(12)
        .map(crowd -> TaskGraph.of(new TaskGraph.Fork(crowd, true)));
  }

  /** Mandatory, or speculative at any level. */
  public static Arbitrary<Priority> priorities() {
    return Arbitraries.of(-1, 0, 1, 2, Priority.RANKS)
        .map(level -> level < 0 ? Priority.MANDATORY : Priority.speculative(level));
  }

  private static List<Arbitrary<Action>> waits() {
    Arbitrary<Integer> channels = Arbitraries.integers().between(0, CHANNELS - 1);
    return List.of(
        Arbitraries.just(new TaskGraph.Yield()),
        channels.map(TaskGraph.Signal::new),
        channels.map(TaskGraph.Signal::new),
        channels.map(TaskGraph.AwaitSignal::new),
        channels.map(TaskGraph.AwaitWaker::new));
  }

  private static Arbitrary<TaskGraph> graphs(
      Arbitrary<Action> simple, Arbitrary<Boolean> joins, int depth) {
    Arbitrary<Action> action = simple;
    if (depth > 0) {
      Arbitrary<List<TaskGraph>> children =
          graphs(simple, joins, depth - 1).list().ofMinSize(1).ofMaxSize(4);
      action =
          Arbitraries.oneOf(simple, Combinators.combine(children, joins).as(TaskGraph.Fork::new));
    }
    return Combinators.combine(priorities(), action.list().ofMaxSize(3))
        .as(TaskGraph::new)
        .withoutEdgeCases();
  }
}
