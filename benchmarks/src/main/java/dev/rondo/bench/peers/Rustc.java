package dev.rondo.bench.peers;

import dev.rondo.bench.model.Rust;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** One of rustc's two solvers on a workload. */
public record Rustc(Case files, boolean nextSolver) {
  /** The process's CPU time is counted in ticks, so it is trusted only beyond this margin. */
  private static final double CPU_MARGIN_MS = 20;

  private record Pass(double wallMs, double cpuMs) {}

  /** Fails unless rustc infers the expected values. */
  public void checkBindings() throws IOException {
    if (files.work().goals().stream().anyMatch(goal -> !goal.bindings().isEmpty())) {
      bodiesMs(Rust.Crate.CHECK);
    }
  }

  /** The time to type-check the goals, less that of the control. */
  public double solvingMs() throws IOException {
    return bodiesMs(Rust.Crate.REAL) - bodiesMs(Rust.Crate.CONTROL);
  }

  /** The pass {@code type_check_crate} is {@code coherence_checking} and then the bodies. */
  private double bodiesMs(Rust.Crate crate) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            "rustc",
            "--edition=2021",
            "--crate-type=lib",
            "--emit=metadata",
            "-Ztime-passes",
            "-Ztime-passes-format=json",
            "--out-dir=" + files.folder(),
            files.crate(crate).toString());
    if (nextSolver) {
      builder.command().add("-Znext-solver=globally");
    }
    builder.environment().putAll(Map.of("RUSTC_BOOTSTRAP", "1", "RUST_MIN_STACK", "" + (1 << 30)));
    Process process = Command.start(builder.redirectErrorStream(true));
    try (BufferedReader log = process.inputReader()) {
      Pass before = await("coherence_checking", crate, process, log);
      Pass after = await("type_check_crate", crate, process, log);
      double wall = after.wallMs() - before.wallMs();
      double cpu = after.cpuMs() - before.cpuMs();
      // Wall time is exact on an idle machine, and CPU time is nearer on a busy one.
      return cpu < wall - CPU_MARGIN_MS ? cpu : wall;
    } finally {
      process.destroy();
    }
  }

  private Pass await(String pass, Rust.Crate crate, Process process, BufferedReader log)
      throws IOException {
    String line = log.readLine();
    for (; line != null && !line.startsWith("error"); line = log.readLine()) {
      if (line.contains('"' + pass + '"')) {
        double cpuMs =
            process.info().totalCpuDuration().map(it -> it.toNanos() / 1e6).orElse(Double.NaN);
        return new Pass(seconds(line.substring(line.indexOf('{'))) * 1000, cpuMs);
      }
    }
    throw new IllegalStateException(
        "rustc stopped on " + files.crate(crate) + (line == null ? "" : ": " + line));
  }

  private static double seconds(String record) {
    try (JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), record)) {
      while (json.nextValue() != null) {
        if ("time".equals(json.currentName())) {
          return json.getDoubleValue();
        }
      }
    }
    throw new IllegalStateException("rustc gave no time in " + record);
  }
}
