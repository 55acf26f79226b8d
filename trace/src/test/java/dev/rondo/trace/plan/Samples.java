package dev.rondo.trace.plan;

import dev.rondo.program.Span;
import dev.rondo.trace.plan.TaskGraph.Goal;
import dev.rondo.trace.plan.TaskGraph.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded graphs, machines and pins. */
final class Samples {
  private Samples() {}

  static Task task(String type, String trait, double cost) {
    return new Task(List.of(new Goal(type + ": " + trait, trait, Span.NONE, true)), cost, 100, 100);
  }

  static Platform hes(String text) {
    return HesFile.parse("m.hes", text);
  }

  static Planner planner(Algorithm algorithm, Pin... pins) {
    return new Planner(algorithm, Selection.ALL, List.of(pins), 0);
  }

  static TaskGraph independent(int tasks, double cost) {
    TaskGraph.Builder graph = new TaskGraph.Builder();
    for (int i = 0; i < tasks; i++) {
      graph.add(task("S" + i, "Clone", cost));
    }
    return graph.build();
  }

  static TaskGraph graph(Random random, int tasks) {
    TaskGraph.Builder graph = new TaskGraph.Builder();
    int scale = List.of(1_000, 100_000, 10_000_000).get(random.nextInt(3));
    for (int i = 0; i < tasks; i++) {
      String trait = "T" + (i < 4 ? i : random.nextInt(4));
      List<Goal> goals = new ArrayList<>(task("S" + i, trait, 0).goals());
      if (random.nextInt(12) == 0) {
        goals.addAll(task("Other" + i, "T" + random.nextInt(4), 0).goals());
      }
      double cost = random.nextInt(10) == 0 ? 0 : random.nextInt(scale);
      Task task = new Task(goals, cost, random.nextInt(20_000), random.nextInt(100));
      graph.add(task, i == 0 ? new int[0] : random.ints(random.nextInt(3), 0, i).toArray());
    }
    return graph.build();
  }

  /** The first machine has the resource {@code gpu}, and may have little memory like any other. */
  static Platform platform(Random random, int machines) {
    StringBuilder text = new StringBuilder();
    text.append(random.nextBoolean() ? "network=BUS" : "network=FULL").append(" latency=200us\n");
    for (int m = 0; m < machines; m++) {
      text.append(
          "m%d ct=%s np=%d sp=%d load=%d latency=%dus bandwidth=%dMB/s site=s%d %s %s\n"
              .formatted(
                  m,
                  random.nextBoolean() ? "SHARED" : "DISTRIB",
                  1 + random.nextInt(3),
                  200 + random.nextInt(3000),
                  random.nextInt(2),
                  random.nextInt(300),
                  1 + random.nextInt(500),
                  random.nextInt(3),
                  random.nextBoolean() ? "memory=" + (300 + random.nextInt(1500)) + "B" : "",
                  m == 0 || random.nextBoolean() ? "resources=gpu" : ""));
    }
    return hes(text.toString());
  }

  static List<Pin> pins(Random random) {
    return List.of(
            Pin.parse("T0@gpu"), Pin.parse("S1:T1@m0:0"), Pin.together("T2"), Pin.together("T3"))
        .stream()
        .filter(pin -> random.nextInt(3) == 0)
        .toList();
  }
}
