package dev.rondo.trace.plan;

import dev.rondo.trace.plan.TaskGraph.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Folds tasks that are too small to move into their user or, with none, into a neighbour. */
final class Merging {
  private Merging() {}

  /**
   * A task joins a group only if all its users are in that group. That adds no cycle, and makes
   * nothing outside the group wait for it. Pinned tasks stay apart, so that merging neither widens
   * a pin nor makes two of them clash.
   */
  static TaskGraph merge(TaskGraph graph, double grain, List<Pin> pins) {
    int size = graph.size();
    double[] beneath = sharesOfWork(graph);
    int[] head = new int[size];
    double[] groupCost = new double[size];
    boolean[] pinned = new boolean[size];
    int batch = -1;
    double batchCost = 0;
    for (int task = size - 1; task >= 0; task--) {
      Task own = graph.task(task);
      pinned[task] = pins.stream().anyMatch(pin -> pin.covers(own));
      int[] users = graph.users(task);
      int group = users.length == 0 ? task : head[users[0]];
      boolean small = beneath[task] < grain || groupCost[group] + own.cost() < grain;
      boolean free = !pinned[task] && !pinned[group];
      boolean joins = small && free && Arrays.stream(users).allMatch(user -> head[user] == group);
      head[task] = joins ? group : task;
      if (users.length == 0 && !pinned[task] && beneath[task] < grain) {
        // Nothing waits for a task without users, so small ones can go in batches.
        if (batch < 0 || batchCost >= grain) {
          batch = task;
          batchCost = 0;
        }
        head[task] = batch;
        batchCost += beneath[task];
      }
      groupCost[head[task]] += own.cost();
    }
    return contract(graph, head);
  }

  /** Each task's cost with all beneath it, where a shared input is divided among its users. */
  private static double[] sharesOfWork(TaskGraph graph) {
    double[] beneath = new double[graph.size()];
    for (int task = 0; task < beneath.length; task++) {
      beneath[task] = graph.cost(task);
      for (int input : graph.inputs(task)) {
        beneath[task] += beneath[input] / graph.users(input).length;
      }
    }
    return beneath;
  }

  private static TaskGraph contract(TaskGraph graph, int[] head) {
    int[] nextMember = new int[head.length];
    Arrays.fill(nextMember, -1);
    int[] number = new int[head.length];
    TaskGraph.Builder merged = new TaskGraph.Builder();
    for (int task = 0; task < head.length; task++) {
      int group = head[task];
      if (group != task) {
        nextMember[task] = nextMember[group];
        nextMember[group] = task;
        continue;
      }
      List<TaskGraph.Goal> goals = new ArrayList<>();
      List<Integer> needs = new ArrayList<>();
      double cost = 0;
      long memory = 0;
      for (int member = task; member >= 0; member = nextMember[member]) {
        goals.addAll(graph.task(member).goals());
        cost += graph.cost(member);
        memory += graph.task(member).memory();
        for (int input : graph.inputs(member)) {
          if (head[input] != group) {
            needs.add(number[input]);
          }
        }
      }
      Task whole = new Task(goals, cost, graph.task(task).answerBytes(), memory);
      number[task] = merged.add(whole, needs.stream().mapToInt(each -> each).toArray());
    }
    return merged.build().withContention(graph.contention);
  }
}
