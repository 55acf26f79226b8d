package dev.rondo.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.syntax.ChalkFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Records and replays the outside cases in {@code ../shared}, beside the project. */
class CorpusTest {
  private static final Path SHARED = Path.of("..", "..", "shared");
  private static final long STACK_BYTES = 1L << 28;

  /** An explosion takes millions of events at the default; {@code -Drondo.work=250000} has it. */
  private static final int WORK = Integer.getInteger("rondo.work", 2_000);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"conformance, 1", "conformance, 2", "reports, 1", "reports, 2"})
  void everyProgramReplays(String corpus, int workers)
      throws IOException, InterruptedException, ExecutionException {
    Path root = SHARED.resolve(corpus).resolve("solve");
    assumeTrue(Files.exists(root), "skipped: there is no ../shared beside the project");
    List<Path> programs;
    try (Stream<Path> files = Files.walk(root)) {
      programs = files.filter(it -> it.toString().endsWith(".chalk")).sorted().toList();
    }
    assertThat(programs).isNotEmpty();
    Options options =
        Options.DEFAULT
            .withLimits(Options.DEFAULT.limits().withWork(WORK))
            .withSchedule(Schedule.DEFAULT.withPolicy(Policies.named("random", 7)).withQuantum(1))
            .withWorkers(Workers.of(workers));
    FutureTask<Void> all =
        new FutureTask<>(() -> programs.forEach(program -> check(program, options)), null);
    new Thread(null, all, "deep", STACK_BYTES).start();
    all.get();
  }

  private void check(Path program, Options options) {
    ChalkFile file = ChalkFile.read(program);
    Path trace = Traces.record(folder.resolve("trace.jsonl"), file, options);
    Replay replay = Replay.of(trace);
    assertThat(replay.divergence()).as("%s", program).isNull();
    assertThat(replay.answers()).as("%s", program).isEqualTo(file.goals().size());
    if (options.workers().count() == 1) {
      checkExport(program, Problem.read(trace), options);
    }
  }

  private static void checkExport(Path program, Problem problem, Options options) {
    ChalkFile exported = ChalkFile.parse(program + " as exported", problem.toChalk());
    try (Solver solver = Solver.of(exported.program(), options.withSchedule(Schedule.DEFAULT))) {
      assertThat(exported.goals().map(goal -> solver.solve(goal.term()).toString()))
          .as("%s as exported", program)
          .isEqualTo(
              problem
                  .latest()
                  .queries()
                  .distinctBy(Problem.Query::goal)
                  .map(it -> "" + it.answer()));
    }
  }
}
