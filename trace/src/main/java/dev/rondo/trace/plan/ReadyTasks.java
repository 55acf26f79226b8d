package dev.rondo.trace.plan;

import java.util.PriorityQueue;

/** The tasks whose inputs are all done, highest level first. */
final class ReadyTasks {
  private final TaskGraph graph;
  private final int[] missing;
  private final PriorityQueue<Integer> ready;

  ReadyTasks(TaskGraph graph) {
    this.graph = graph;
    missing = new int[graph.size()];
    ready = new PriorityQueue<>(graph::byLevel);
    for (int task = 0; task < missing.length; task++) {
      missing[task] = graph.inputs(task).length;
      if (missing[task] == 0) {
        ready.add(task);
      }
    }
  }

  boolean isEmpty() {
    return ready.isEmpty();
  }

  int peek() {
    return ready.element();
  }

  int take() {
    return ready.remove();
  }

  void putBack(int task) {
    ready.add(task);
  }

  void done(int task) {
    for (int user : graph.users(task)) {
      if (--missing[user] == 0) {
        ready.add(user);
      }
    }
  }
}
