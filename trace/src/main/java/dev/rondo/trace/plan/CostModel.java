package dev.rondo.trace.plan;

import java.util.Arrays;
import java.util.Collections;
import java.util.stream.IntStream;

/** What tasks and messages cost on a platform. Every algorithm asks here and nowhere else. */
final class CostModel {
  final TaskGraph graph;
  final Platform platform;
  final int processors;
  private final Machine[] machine;
  private final double[] pace;

  /** The first processor that shares each processor's memory. */
  private final int[] memory;

  CostModel(TaskGraph graph, Platform platform) {
    this.graph = graph;
    this.platform = platform;
    machine =
        platform.machines().stream()
            .flatMap(m -> Collections.nCopies(m.processors(), m).stream())
            .toArray(Machine[]::new);
    processors = machine.length;
    pace = Arrays.stream(machine).mapToDouble(m -> m.pace() / crowding(graph, m)).toArray();
    memory = new int[processors];
    for (int p = 1; p < processors; p++) {
      boolean shares = machine[p] == machine[p - 1] && machine[p].type() != Machine.Type.DISTRIB;
      memory[p] = shares ? memory[p - 1] : p;
    }
  }

  /** Cores that share a memory also share its caches, its collector and the solver's tables. */
  private static double crowding(TaskGraph graph, Machine machine) {
    int sharers = machine.type() == Machine.Type.SHARED ? machine.processors() : 1;
    return 1 + graph.contention * (graph.busy(sharers) - 1);
  }

  Machine machine(int processor) {
    return machine[processor];
  }

  int memoryOf(int processor) {
    return memory[processor];
  }

  double pace(int processor) {
    return pace[processor];
  }

  int fastest() {
    return IntStream.range(0, processors).reduce((a, b) -> pace[b] > pace[a] ? b : a).orElseThrow();
  }

  double runTime(int task, int processor) {
    return graph.cost(task) / pace[processor];
  }

  /** How long a task's answer is under way, not counting any wait for the bus. */
  double delay(int task, int from, int to) {
    return from == to
        ? 0
        : platform.link(machine[from], machine[to]).time(graph.task(task).answerBytes());
  }

  boolean usesBus(int from, int to) {
    return platform.bus() && memory[from] != memory[to];
  }

  /** No plan beats the work spread perfectly, or the critical path on the fastest processor. */
  double lowerBound() {
    return Math.max(graph.work() / Arrays.stream(pace).sum(), graph.span() / pace[fastest()]);
  }
}
