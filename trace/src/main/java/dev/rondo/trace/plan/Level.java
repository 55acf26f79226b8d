package dev.rondo.trace.plan;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

/**
 * Hu's level scheduler: whenever a processor is idle, it gets the ready task with the longest chain
 * ahead of it. Choices follow a clock on which messages are free; the timetable charges for them.
 */
final class Level {
  private Level() {}

  static Timetable schedule(CostModel costs, Constraints constraints) {
    Timetable table = new Timetable(costs, constraints);
    ReadyTasks ready = new ReadyTasks(costs.graph);
    double[] idleAt = new double[costs.processors];
    double[] end = new double[costs.graph.size()];
    PriorityQueue<Integer> running = new PriorityQueue<>(Comparator.comparingDouble(t -> end[t]));
    double clock = 0;
    while (!ready.isEmpty() || !running.isEmpty()) {
      double now = clock;
      if (!ready.isEmpty() && Arrays.stream(idleAt).anyMatch(time -> time <= now)) {
        int task = ready.take();
        // The fastest idle processor. A task that may use none of them queues for the next one.
        int on = table.constraints.best(task, p -> idleAt[p] <= now ? -costs.pace(p) : idleAt[p]);
        end[task] = Math.max(now, idleAt[on]) + costs.runTime(task, on);
        idleAt[on] = end[task];
        running.add(task);
        table.place(task, on);
      } else {
        clock = end[running.element()];
        while (!running.isEmpty() && end[running.element()] <= clock) {
          ready.done(running.remove());
        }
      }
    }
    return table;
  }
}
