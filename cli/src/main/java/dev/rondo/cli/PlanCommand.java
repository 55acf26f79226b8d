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
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code rondo plan}. */
final class PlanCommand extends TraceSubcommand {
  private static final Duration CALIBRATION_SPELL = Duration.ofSeconds(1);

  private final Argument<Path> machines =
      syntax.optional("--machines", "FILE", Path.class, "A HES file of the machines.");

  private final Argument<Integer> cores =
      syntax.optional("--cores", "N", Integer.class, "One machine with N cores.");

  private final Argument<String> algorithm =
      syntax.defaulted(
          "--algorithm",
          "NAME",
          Algorithm.DYNAMIC_LEVEL.toString(),
          "level, dynamic-level (the default), decluster or weighted.");

  private final Argument<String> selection =
      syntax.defaulted(
          "--select",
          "NAME",
          Selection.ALL.toString(),
          "Which machines to use: all (the default), or those that greedy or anneal picks.");

  private final Argument<Long> seed =
      syntax.defaulted("--seed", "N", 0L, "The seed of anneal (default: 0).");

  private final Argument<List<String>> pins =
      syntax.repeated(
          "--pin",
          "WHAT@WHERE",
          String.class,
          "Hold a goal or trait to a processor, machine or resource. May be repeated.");

  private final Argument<List<String>> together =
      syntax.repeated(
          "--together",
          "TRAIT",
          String.class,
          "Keep all goals of a trait on one processor. May be repeated.");

  private final Argument<Boolean> calibrate =
      syntax.flag(
          "--calibrate",
          "First time the workload here, untraced and warm. That takes 8 s or more.");

  private final Argument<List<Double>> baselineMillis =
      syntax.commaSeparated(
          "--baseline",
          "MS",
          Double.class,
          "In place of --calibrate: its time with one worker and, optionally, with two.");

  private final Argument<String> measure =
      syntax.defaulted(
          "--costs",
          "NAME",
          Workload.Measure.WORK.toString(),
          "Price goals by their counted work (the default), or take their recorded time.");

  private final Argument<Integer> grainMicros =
      syntax.defaulted(
          "--grain",
          "US",
          20,
          "Merge goals that cost fewer microseconds (default: ${DEFAULT-VALUE}).");

  private final Argument<Boolean> json =
      syntax.flag("--json", "Print the plan as one JSON object.");

  private final Argument<List<Path>> outputs =
      syntax.repeated(
          "-o, --output",
          "FILE",
          Path.class,
          "Draw the Gantt chart to FILE.html, or save the plan for 'solve --plan' to any other name. May be repeated.");

  PlanCommand(Terminal terminal) {
    super(
        terminal,
        "plan",
        "Predict how a recorded workload would run on other machines.",
        "",
        "Example:",
        "  rondo solve examples/threads.chalk --trace run.jsonl",
        "  rondo plan run.jsonl --cores 16 --calibrate -o gantt.html");
    syntax.spec.usageMessage().abbreviateSynopsis(true);
  }

  private void checkOptions() {
    if (calibrate.get() && !baselineMillis.get().isEmpty()) {
      throw syntax.misuse("give either --calibrate or --baseline");
    }
    if (baselineMillis.get().size() > 2) {
      throw syntax.misuse("--baseline takes the times with one and with two workers, and no more");
    }
    if (grainMicros.get() < 0) {
      throw syntax.misuse("--grain must be at least 0");
    }
    outputs.get().forEach(this::apartFromTrace);
  }

  @Override
  int run() {
    checkOptions();
    Planner planner = planner();
    Platform platform = platform();
    Workload.Measure costs = named("--costs", measure.get(), Workload.Measure.values());
    Baseline baseline = baseline();
    terminal.progress(() -> trace.get() + ": planning");
    History history = History.read(trace.get());
    noteIfCutShort(trace.get(), history.cutShort());
    TaskGraph goals = Workload.of(history, costs);
    double grain = grainMicros.get() * 1e3;
    Forecast forecast =
        planner.forecast(baseline == null ? goals : baseline.fit(goals, grain), grain, platform);
    for (Path output : outputs.get()) {
      boolean page = output.toString().toLowerCase(Locale.ROOT).matches(".*\\.html?");
      OutputFile.write(
          output,
          page
              ? GanttPage.of(forecast, "Plan for " + trace.get().getFileName(), history.notice())
              : PlanFile.json(forecast) + "\n");
    }
    if (json.get()) {
      terminal.out(PlanFile.json(forecast));
    } else {
      new PlanPrinter(terminal).print(forecast, platform, baseline);
    }
    return Status.OK;
  }

  private Planner planner() {
    return new Planner(
        named("--algorithm", algorithm.get(), Algorithm.values()),
        named("--select", selection.get(), Selection.values()),
        Stream.concat(
                pins.get().stream().map(Pin::parse), together.get().stream().map(Pin::together))
            .toList(),
        seed.get());
  }

  private Platform platform() {
    if (machines.isGiven() && !cores.isGiven()) {
      return Platform.read(machines.get());
    } else if (cores.isGiven() && !machines.isGiven()) {
      return Platform.cores(cores.get());
    }
    throw syntax.misuse("give either --machines FILE or --cores N");
  }

  private @Nullable Baseline baseline() {
    if (calibrate.get()) {
      terminal.progress(() -> trace.get() + ": calibrating");
      return Baseline.measure(Problem.read(trace.get()), CALIBRATION_SPELL);
    }
    List<Double> nanos = baselineMillis.get().stream().map(millis -> millis * 1e6).toList();
    return nanos.isEmpty()
        ? null
        : new Baseline(nanos.get(0), nanos.size() > 1 ? nanos.get(1) : null);
  }

  private <T> T named(String option, String name, T[] choices) {
    return Arrays.stream(choices)
        .filter(choice -> choice.toString().equals(name))
        .findFirst()
        .orElseThrow(() ->
            syntax.misuse(
                option + " must be one of " + Arrays.toString(choices) + ", not `" + name + "`"));
  }
}
