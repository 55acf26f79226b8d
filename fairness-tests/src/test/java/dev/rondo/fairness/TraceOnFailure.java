package dev.rondo.fairness;

import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.trace.Recording;
import io.vavr.collection.List;
import io.vavr.control.Try;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.FalsifiedSample;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** When a property of a program fails, records the shrunk program's goals for the debugger. */
final class TraceOnFailure implements AroundPropertyHook {
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    PropertyExecutionResult result = property.execute();
    FalsifiedSample sample =
        result
            .shrunkSample()
            .map(FalsifiedSample.class::cast)
            .or(result::originalSample)
            .orElse(null);
    if (sample == null || !(sample.parameters().get(0) instanceof String program)) {
      return result;
    }
    Object limits =
        List.ofAll(sample.parameters()).find(Limits.class::isInstance).getOrElse(Limits.DEFAULT);
    Path trace = record(program, (Limits) limits, context.targetMethod().getName());
    return result.mapToFailed(
        new AssertionError("rondo trace debug " + trace, result.throwable().orElse(null)));
  }

  private static Path record(String program, Limits limits, String name) throws IOException {
    Path trace =
        Files.createDirectories(Path.of("target", "rondo-failures")).resolve(name + ".jsonl.gz");
    ChalkFile file = ChalkFile.parse(name + ".chalk", program);
    Options options = Options.DEFAULT.withLimits(limits).withTimeout(PATIENCE);
    try (Solver solver = Solver.of(file.program(), options);
        Recording recording = Recording.start(solver, trace).source(name + ".chalk", program)) {
      // What a goal throws is in the trace.
      file.goals().forEach(goal -> Try.run(() -> solver.solve(goal.term())));
    }
    return trace.toAbsolutePath();
  }
}
