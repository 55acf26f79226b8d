package dev.rondo.trace.plan;

import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.trace.Value;
import dev.rondo.trace.history.Frame;
import dev.rondo.trace.history.History;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Makes the task graph of a trace: a task for each query, goal or component. */
public final class Workload {
  /** What a message, a cache entry and a node of a term are taken to weigh. */
  private static final int MESSAGE_BYTES = 32;

  private static final int ENTRY_BYTES = 200;
  private static final int NODE_BYTES = 8;

  /** Where the goals' costs come from. */
  public enum Measure {
    /** Their counted work, which no tracing, class loading, compiling or pause can skew. */
    WORK,
    /** The time that each took, tracing and waits for the host included. */
    TIME;

    /** The name on the command line. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private Workload() {}

  /**
   * Tasks are numbered in the order in which they closed. A request of one that closed later was
   * given up without its answer, so it is no edge, and the graph has no cycle.
   */
  public static TaskGraph of(History history, Measure measure) {
    TaskGraph.Builder graph = new TaskGraph.Builder();
    Map<Frame, Integer> numbers = new HashMap<>();
    for (List<Frame> members : inClosingOrder(history)) {
      int[] inputs =
          members.stream()
              .flatMap(member -> member.requests().stream())
              .map(request -> numbers.get(request.frame()))
              .filter(Objects::nonNull)
              .mapToInt(Integer::intValue)
              .toArray();
      int number = graph.add(task(members, measure), inputs);
      members.forEach(member -> numbers.put(member, number));
    }
    TaskGraph goals = graph.build().withContention(Tariff.CONTENTION);
    return measure == Measure.TIME
        ? goals
        : goals.scaledTo(goals.work() + Tariff.overheadOf(history));
  }

  private static List<List<Frame>> inClosingOrder(History history) {
    List<List<Frame>> groups = new ArrayList<>();
    IdentityHashMap<Object, List<Frame>> byComponent = new IdentityHashMap<>();
    for (Frame frame : history.frames()) {
      Object key = frame.component().isEmpty() ? frame : frame.component();
      List<Frame> members = byComponent.computeIfAbsent(key, _ -> new ArrayList<>(1));
      if (members.isEmpty()) {
        groups.add(members);
      }
      members.add(frame);
    }
    // Of frames that never closed, the last to open would have been the first.
    groups.sort(
        Comparator.<List<Frame>>comparingInt(members -> members.get(0).closed())
            .thenComparingInt(members -> -members.get(0).opened()));
    return groups;
  }

  private static TaskGraph.Task task(List<Frame> members, Measure measure) {
    List<TaskGraph.Goal> goals = new ArrayList<>();
    double cost = 0;
    long answers = 0;
    long memory = 0;
    for (Frame frame : members) {
      Trait trait = frame.trait();
      goals.add(
          new TaskGraph.Goal(
              frame.text(), trait == null ? "" : trait.name(), frame.span(), frame.isQuery()));
      cost += measure == Measure.WORK ? Tariff.of(frame) : (double) frame.nanos();
      Value value = frame.value();
      if (value != null) {
        long bytes = NODE_BYTES * (nodes(value.bindings()) + nodes(value.residual()));
        answers += bytes;
        memory += frame.isQuery() ? 0 : ENTRY_BYTES + bytes;
      }
    }
    return new TaskGraph.Task(goals, cost, MESSAGE_BYTES + answers, memory);
  }

  private static long nodes(io.vavr.collection.List<Term> terms) {
    return terms.foldLeft(0L, (sum, term) -> sum + term.size());
  }
}
