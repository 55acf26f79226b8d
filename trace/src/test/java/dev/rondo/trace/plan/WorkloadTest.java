package dev.rondo.trace.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Term;
import dev.rondo.trace.Problem;
import dev.rondo.trace.Recording;
import dev.rondo.trace.history.Frame;
import dev.rondo.trace.history.History;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkloadTest {
  private static final double MS = 1e6;
  private static final String PROGRAM =
      """
      #[auto] trait Send {}
      struct Leaf;
      struct Even(Odd, Leaf);
      struct Odd(Even);
      struct Top(Even);
      trait Iter { type Item; }
      impl Iter for Leaf { type Item = (Top, Top); }
      goal { Top: Send }
      goal { Odd: Send }
      goal { exists<T> { Normalize(<Leaf as Iter>::Item -> T) } }
      """;

  @TempDir Path directory;

  private Path record(String program, Options options) {
    Path trace = directory.resolve("run.jsonl");
    ChalkFile file = ChalkFile.parse("a.chalk", program);
    try (Solver solver = Solver.of(file.program(), options);
        var _ = Recording.start(solver, trace).source("a.chalk", program)) {
      solver.solveAll(file.goals().map(Goal::term));
    }
    return trace;
  }

  private TaskGraph graph() {
    return Workload.of(History.read(record(PROGRAM, Options.DEFAULT)), Workload.Measure.WORK);
  }

  private static List<Term> goals(String goals) {
    return ChalkFile.parse("b.chalk", PROGRAM.replaceAll("goal.*", "") + goals)
        .goals()
        .map(Goal::term);
  }

  @Test
  void aComponentIsOneTaskAndThePathHasPositions() {
    Path trace = record(PROGRAM.replaceAll("goal . exists.*", ""), Options.DEFAULT);
    assertThat(Workload.of(History.read(trace), Workload.Measure.WORK).criticalPath())
        .extracting(task ->
            task.goals().stream().map(TaskGraph.Goal::text).toList() + " " + task.head().span())
        .containsExactly(
            "[Leaf: Send] a.chalk:2:1",
            "[Even: Send, Odd: Send] a.chalk:3:1",
            "[Top: Send] a.chalk:5:1",
            "[Top: Send] a.chalk:8:1");
  }

  @Test
  void aCacheHitIsAnEdgeAndAnAnswerHasASize() {
    TaskGraph graph = graph();
    int[] queries =
        IntStream.range(0, graph.size()).filter(t -> graph.task(t).head().query()).toArray();
    assertThat(queries).hasSize(3);
    assertThat(graph.task(graph.inputs(queries[1])[0]).goals()).hasSize(2);
    assertThat(graph.task(queries[2]).answerBytes())
        .isGreaterThan(graph.task(queries[0]).answerBytes());
    assertThat(graph.task(graph.inputs(queries[2])[0]).head().trait()).isEqualTo("Iter");
  }

  @ParameterizedTest
  @EnumSource
  void aRunWithCancellationsAndWorkersHasAValidPlan(Workload.Measure measure) throws IOException {
    String program =
        Files.readString(Path.of("../examples/server.chalk")) + "goal { Session: Send }".repeat(20);
    Schedule erratic = Schedule.DEFAULT.withPolicy(Policies.named("random", 1)).withQuantum(1);
    History history =
        History.read(
            record(program, Options.DEFAULT.withSchedule(erratic).withWorkers(Workers.of(2))));
    Plan plan = Planner.DEFAULT.plan(Workload.of(history, measure), Platform.cores(3));
    Validity.check(plan, java.util.List.of());
    double total =
        measure == Workload.Measure.TIME
            ? (double) history.frames().stream().mapToLong(Frame::nanos).sum()
            : history.frames().stream().mapToDouble(Tariff::of).sum() + Tariff.overheadOf(history);
    assertThat(plan.graph().work()).isCloseTo(total, within(1.0));
    assertThat(Placement.of(plan).queries().stream().flatMap(java.util.List::stream)).hasSize(24);
  }

  @Test
  void countedWorkIsTheSameInEveryRecordingAndGrowsWithTheProgramRead() {
    double work = graph().work();
    assertThat(graph().work()).isEqualTo(work);
    History more =
        History.read(record(PROGRAM + "impl Iter for Top { type Item = Top; }", Options.DEFAULT));
    assertThat(Workload.of(more, Workload.Measure.WORK).work()).isGreaterThan(work);
  }

  @Test
  void aBaselineSetsTheScaleAndTheContention() {
    TaskGraph fitted = new Baseline(64 * MS, 40 * MS).fit(Samples.independent(64, 1), 0);
    assertThat(Planner.DEFAULT.curve(fitted))
        .extracting(point -> Math.round(point.makespan() / MS))
        .startsWith(64L, 40L, 28L);
    assertThat(Planner.DEFAULT.plan(fitted, Samples.hes("a\nb")).makespan()).isEqualTo(32 * MS);
    TaskGraph alone = new Baseline(MS, 2 * MS).fit(Samples.independent(1, 1), 0);
    assertThat(Planner.DEFAULT.plan(alone, Platform.cores(8)).makespan()).isEqualTo(MS);
  }

  @Test
  void calibrationSolvesTheTraceAgain() {
    Problem problem = Problem.read(record(PROGRAM, Options.DEFAULT));
    assertThat(Baseline.measure(problem, Duration.ofMillis(10)).oneWorker()).isGreaterThan(1000);
  }

  @Test
  void aPlacementFindsItsGoalsAfterAnEdit() {
    Placement placement =
        new Placement(
            java.util.List.of(
                java.util.List.of("Odd: Send", "Gone: Send", "Top: Send"),
                java.util.List.of("Top: Send")));
    assertThat(
            placement.positionsIn(
                goals(
                        "goal { Leaf: Send } goal { Top: Send } goal { Top: Send } goal { Odd: Send }")
                    .asJava()))
        .containsExactly(List.of(3, 1), List.of(2));
  }
}
