package dev.rondo.trace.plan;

import java.util.List;

/**
 * All that {@code rondo plan} reports.
 *
 * @param criticalPath the costliest chain of goals before any were merged, in the order they run
 * @param curve the predictions for 1, 2, 4 and so on to 64 cores of one machine
 */
public record Forecast(
    Algorithm algorithm, Plan plan, List<TaskGraph.Task> criticalPath, List<Planner.Point> curve) {
  public Forecast {
    criticalPath = List.copyOf(criticalPath);
    curve = List.copyOf(curve);
  }
}
