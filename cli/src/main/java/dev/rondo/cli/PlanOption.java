package dev.rondo.cli;

import dev.rondo.Options;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.syntax.Goal;
import dev.rondo.trace.plan.Placement;
import dev.rondo.trace.plan.PlanFile;
import io.vavr.collection.List;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** {@code solve --plan}. */
final class PlanOption {
  private final Syntax syntax;
  private final Argument<Path> file;
  private @Nullable Placement placement;

  PlanOption(Syntax syntax) {
    this.syntax = syntax;
    file =
        syntax.optional(
            "--plan",
            "FILE",
            Path.class,
            "Place and order the goals by a plan that 'rondo plan -o FILE' saved.");
  }

  /**
   * Reads any plan. Without {@code --workers}, its processors get a worker each, if cores allow.
   */
  Options steer(Options options, boolean workersGiven) {
    if (!file.isGiven()) {
      return options;
    }
    if (options.timeout() != null) {
      throw syntax.misuse("--timeout solves goals one by one, so it cannot go with --plan");
    }
    placement = PlanFile.read(file.get());
    if (workersGiven) {
      return options;
    }
    int cores = Math.min(Runtime.getRuntime().availableProcessors(), Workers.MOST);
    Workers crew = Workers.of(Math.min(placement.queries().size(), cores));
    return options.withWorkers(crew.withStrategy(options.workers().strategy()));
  }

  /** For each worker, the positions of the goals that it starts with; empty without a plan. */
  List<List<Integer>> positions(Goal[] goals) {
    return placement == null
        ? List.empty()
        : placement.positionsIn(Arrays.stream(goals).map(Goal::term).toList());
  }
}
