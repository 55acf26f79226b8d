package dev.rondo.trace.view;

import dev.rondo.program.Span;
import dev.rondo.trace.plan.Forecast;
import dev.rondo.trace.plan.Plan;
import dev.rondo.trace.plan.Planner;
import dev.rondo.trace.plan.TaskGraph.Goal;
import dev.rondo.trace.plan.TaskGraph.Task;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.core.JsonGenerator;

/** The page of a plan: its Gantt chart, critical path, curve and utilisation. */
public final class GanttPage {
  private GanttPage() {}

  /**
   * The page's HTML.
   *
   * @param notice a warning to show above it, or the empty string
   */
  public static String of(Forecast forecast, String title, String notice) {
    return Page.of("gantt", title, notice, json -> writeData(json, forecast));
  }

  private static void writeData(JsonGenerator json, Forecast forecast) {
    Plan plan = forecast.plan();
    json.writeStringProperty("algorithm", forecast.algorithm().toString());
    json.writeNumberProperty("makespan", plan.makespan());
    json.writeNumberProperty("lowerBound", plan.lowerBound());
    json.writeNumberProperty("speedup", plan.speedup());
    json.writeNumberProperty("utilisation", plan.utilisation());
    List<Task> tasks =
        IntStream.range(0, plan.graph().size()).mapToObj(plan.graph()::task).toList();
    goals(json, "tasks", tasks).numbers("goals", task -> task.goals().size()).end();
    IdentityHashMap<Goal, Integer> holders = new IdentityHashMap<>();
    for (int task = 0; task < tasks.size(); task++) {
      for (Goal goal : tasks.get(task).goals()) {
        holders.put(goal, task);
      }
    }
    goals(json, "path", forecast.criticalPath())
        .numbers("cost", step -> Math.round(step.cost()))
        .numbers("task", step -> holders.getOrDefault(step.head(), 0))
        .end();
    Columns.start(json, "curve", forecast.curve())
        .numbers("cores", Planner.Point::cores)
        .numbers("percent", point -> Math.round(100 * point.speedup()))
        .end();
    writeProcessors(json, plan);
    Columns.start(json, "bus", plan.transfers())
        .numbers("task", Plan.Transfer::task)
        .numbers("start", sent -> Math.round(sent.start()))
        .numbers("end", sent -> Math.round(sent.end()))
        .end();
  }

  private static Columns<Task> goals(JsonGenerator json, String name, List<Task> tasks) {
    return Columns.start(json, name, tasks)
        .texts("goal", task -> task.head().text())
        .texts("place", task -> place(task.head().span()));
  }

  private static void writeProcessors(JsonGenerator json, Plan plan) {
    List<String> names = plan.platform().processorNames();
    List<List<Plan.Slot>> lanes = plan.lanes();
    double[] utilisations = plan.utilisations();
    json.writeArrayPropertyStart("processors");
    for (int processor = 0; processor < names.size(); processor++) {
      json.writeStartObject();
      json.writeStringProperty("name", names.get(processor));
      json.writeNumberProperty("utilisation", utilisations[processor]);
      new Columns<>(json, lanes.get(processor))
          .numbers("task", Plan.Slot::task)
          .numbers("start", slot -> Math.round(slot.start()))
          .numbers("end", slot -> Math.round(slot.end()))
          .end();
    }
    json.writeEndArray();
  }

  private static String place(Span span) {
    return span.line() == 0 ? "" : span.toString();
  }
}
