package dev.rondo.cli;

import dev.rondo.trace.OutputFile;
import dev.rondo.trace.Problem;
import dev.rondo.trace.history.History;
import dev.rondo.trace.plan.Algorithm;
import dev.rondo.trace.plan.Baseline;
import dev.rondo.trace.plan.Forecast;
import dev.rondo.trace.plan.Pin;
import dev.rondo.trace.plan.PlanFile;
import dev.rondo.trace.plan.Planner;
import dev.rondo.trace.plan.Platform;
import dev.rondo.trace.plan.Selection;
import dev.rondo.trace.plan.TaskGraph;
import dev.rondo.trace.plan.Workload;
import dev.rondo.trace.view.GanttPage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code rondo plan}. */
@Command(
    name = "plan",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Predict how a recorded workload would run on other machines.",
    footer = {
      "",
      "Example:",
      "  rondo solve examples/threads.chalk --trace run.jsonl",
      "  rondo plan run.jsonl --cores 16 --calibrate -o gantt.html"
    })
final class PlanCommand extends TraceSubcommand {
  private static final Duration CALIBRATION_SPELL = Duration.ofSeconds(1);

  @Option(names = "--machines", paramLabel = "FILE", description = "A HES file of the machines.")
  @Nullable Path machines;

  @Option(names = "--cores", paramLabel = "N", description = "One machine with N cores.")
  @Nullable Integer cores;

  @Option(
      names = "--algorithm",
      paramLabel = "NAME",
      description = "level, dynamic-level (the default), decluster or weighted.")
  String algorithm = Algorithm.DYNAMIC_LEVEL.toString();

  @Option(
      names = "--select",
      paramLabel = "NAME",
      description =
          "Which machines to use: all (the default), or those that greedy or anneal picks.")
  String selection = Selection.ALL.toString();

  @Option(names = "--seed", paramLabel = "N", description = "The seed of anneal (default: 0).")
  long seed;

  @Option(
      names = "--pin",
      paramLabel = "WHAT@WHERE",
      description = "Hold a goal or trait to a processor, machine or resource. May be repeated.")
  List<String> pins = new ArrayList<>();

  @Option(
      names = "--together",
      paramLabel = "TRAIT",
      description = "Keep all goals of a trait on one processor. May be repeated.")
  List<String> together = new ArrayList<>();

  @Option(
      names = "--calibrate",
      description = "First time the workload here, untraced and warm. That takes 8 s or more.")
  boolean calibrate;

  @Option(
      names = "--baseline",
      paramLabel = "MS",
      split = ",",
      description = "In place of --calibrate: its time with one worker and, optionally, with two.")
  List<Double> baselineMillis = new ArrayList<>();

  @Option(
      names = "--costs",
      paramLabel = "NAME",
      description = "Price goals by their counted work (the default), or take their recorded time.")
  String measure = Workload.Measure.WORK.toString();

  @Option(
      names = "--grain",
      paramLabel = "US",
      description = "Merge goals that cost fewer microseconds (default: ${DEFAULT-VALUE}).")
  int grainMicros = 20;

  @Option(names = "--json", description = "Print the plan as one JSON object.")
  boolean json;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description =
          "Draw the Gantt chart to FILE.html, or save the plan for 'solve --plan' to any other name. May be repeated.")
  List<Path> outputs = new ArrayList<>();

  private void checkOptions() {
    if (calibrate && !baselineMillis.isEmpty()) {
      throw misuse("give either --calibrate or --baseline");
    }
    if (baselineMillis.size() > 2) {
      throw misuse("--baseline takes the times with one and with two workers, and no more");
    }
    if (grainMicros < 0) {
      throw misuse("--grain must be at least 0");
    }
    outputs.forEach(this::apartFromTrace);
  }

  @Override
  public Integer call() {
    checkOptions();
    Planner planner = planner();
    Platform platform = platform();
    Workload.Measure costs = named("--costs", measure, Workload.Measure.values());
    Baseline baseline = baseline();
    terminal().progress(() -> trace + ": planning");
    History history = History.read(trace);
    noteIfCutShort(trace, history.cutShort());
    TaskGraph goals = Workload.of(history, costs);
    double grain = grainMicros * 1e3;
    Forecast forecast =
        planner.forecast(baseline == null ? goals : baseline.fit(goals, grain), grain, platform);
    for (Path output : outputs) {
      boolean page = output.toString().toLowerCase(Locale.ROOT).matches(".*\\.html?");
      OutputFile.write(
          output,
          page
              ? GanttPage.of(forecast, "Plan for " + trace.getFileName(), history.notice())
              : PlanFile.json(forecast) + "\n");
    }
    if (json) {
      terminal().out(PlanFile.json(forecast));
    } else {
      new PlanPrinter(terminal()).print(forecast, platform, baseline);
    }
    return Status.OK;
  }

  private Planner planner() {
    return new Planner(
        named("--algorithm", algorithm, Algorithm.values()),
        named("--select", selection, Selection.values()),
        Stream.concat(pins.stream().map(Pin::parse), together.stream().map(Pin::together)).toList(),
        seed);
  }

  private Platform platform() {
    if (machines != null && cores == null) {
      return Platform.read(machines);
    } else if (cores != null && machines == null) {
      return Platform.cores(cores);
    }
    throw misuse("give either --machines FILE or --cores N");
  }

  private @Nullable Baseline baseline() {
    if (calibrate) {
      terminal().progress(() -> trace + ": calibrating");
      return Baseline.measure(Problem.read(trace), CALIBRATION_SPELL);
    }
    List<Double> nanos = baselineMillis.stream().map(millis -> millis * 1e6).toList();
    return nanos.isEmpty()
        ? null
        : new Baseline(nanos.get(0), nanos.size() > 1 ? nanos.get(1) : null);
  }

  private <T> T named(String option, String name, T[] choices) {
    return Arrays.stream(choices)
        .filter(choice -> choice.toString().equals(name))
        .findFirst()
        .orElseThrow(() ->
            misuse(
                option + " must be one of " + Arrays.toString(choices) + ", not `" + name + "`"));
  }
}
