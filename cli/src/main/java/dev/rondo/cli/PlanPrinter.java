package dev.rondo.cli;

import static java.util.stream.Collectors.joining;

import dev.rondo.program.Span;
import dev.rondo.trace.plan.Baseline;
import dev.rondo.trace.plan.Forecast;
import dev.rondo.trace.plan.Machine;
import dev.rondo.trace.plan.Plan;
import dev.rondo.trace.plan.Planner;
import dev.rondo.trace.plan.Platform;
import dev.rondo.trace.plan.TaskGraph;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Prints a forecast for people. */
final class PlanPrinter {
  private static final int PATH_ENDS = 6;
  private static final int BAR_WIDTH = 32;

  private final Terminal terminal;

  PlanPrinter(Terminal terminal) {
    this.terminal = terminal;
  }

  void print(Forecast forecast, Platform offered, @Nullable Baseline baseline) {
    Plan plan = forecast.plan();
    line(
        "%s on %s, by %s",
        Subcommand.count(plan.graph().size(), "task"),
        Subcommand.count(plan.utilisations().length, "processor"),
        forecast.algorithm());
    line("  predicted time %10.3f ms", plan.makespan() / 1e6);
    line("  lower bound    %10.3f ms", plan.lowerBound() / 1e6);
    line("  speed-up       %10.2f", plan.speedup());
    line("  utilisation    %10.0f%%", 100 * plan.utilisation());
    if (offered.machines().size() > 1) {
      machines(plan, offered);
    }
    criticalPath(forecast.criticalPath());
    curve(forecast.curve());
    basis(baseline);
  }

  private void machines(Plan plan, Platform offered) {
    line("\nUtilisation by machine");
    double[] shares = plan.utilisations();
    int first = 0;
    for (Machine machine : plan.platform().machines()) {
      double sum = Arrays.stream(shares, first, first + machine.processors()).sum();
      line("  %5.0f%%  %s", 100 * sum / machine.processors(), machine.name());
      first += machine.processors();
    }
    String unused =
        offered.machines().stream()
            .filter(machine -> !plan.platform().machines().contains(machine))
            .map(Machine::name)
            .collect(joining(", "));
    if (!unused.isEmpty()) {
      line("  left out: %s", unused);
    }
  }

  private void criticalPath(List<TaskGraph.Task> path) {
    double total = path.stream().mapToDouble(TaskGraph.Task::cost).sum();
    line("\nCritical path, %.1f µs at the recorded speed, in the order it must run", total / 1e3);
    int hidden = path.size() - 2 * PATH_ENDS;
    if (hidden < 2) {
      path.forEach(this::step);
    } else {
      path.subList(0, PATH_ENDS).forEach(this::step);
      line("  ... %d more, which --json lists ...", hidden);
      path.subList(PATH_ENDS + hidden, path.size()).forEach(this::step);
    }
  }

  private void step(TaskGraph.Task task) {
    Span span = task.head().span();
    int members = task.goals().size();
    line(
        "  %10.1f µs  %s%s%s",
        task.cost() / 1e3,
        task.head().text(),
        members == 1 ? "" : " (a cycle of " + members + ")",
        span.line() == 0 ? "" : "  at " + span);
  }

  private void curve(List<Planner.Point> curve) {
    line("\nSpeed-up by cores of one machine, simulated");
    double best = curve.stream().mapToDouble(Planner.Point::speedup).max().orElseThrow();
    for (Planner.Point point : curve) {
      String bar = "#".repeat((int) Math.ceil(BAR_WIDTH * point.speedup() / best));
      line(
          "  %3d %10.3f ms %6.2f  %s", point.cores(), point.makespan() / 1e6, point.speedup(), bar);
    }
  }

  private void basis(@Nullable Baseline baseline) {
    if (baseline == null) {
      line("\nTimes are estimates from the trace. --calibrate measures them on this machine.");
      return;
    }
    Double two = baseline.twoWorkers();
    line(
        "\nTimes are fitted to --baseline %.3f%s",
        baseline.oneWorker() / 1e6,
        two == null ? "" : String.format(Locale.ROOT, ",%.3f", two / 1e6));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is in a library that we do not use.
  private void line(String format, Object... values) {
    terminal.out(String.format(Locale.ROOT, format, values));
  }
}
