package dev.rondo.trace;

import static dev.rondo.trace.Traces.FINE;
import static java.util.concurrent.CompletableFuture.delayedExecutor;
import static java.util.concurrent.CompletableFuture.supplyAsync;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.program.Declaration;
import dev.rondo.program.ForwardingHost;
import dev.rondo.program.Host;
import dev.rondo.program.ImplDecl;
import dev.rondo.program.Impls;
import dev.rondo.program.Program;
import dev.rondo.program.Span;
import dev.rondo.runtime.DeadlineException;
import dev.rondo.runtime.Explorers;
import dev.rondo.runtime.workers.Workers;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.TypeName;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReplayTest {
  private final ChalkFile program = ChalkFile.parse(Traces.PROGRAM);
  private final List<Term> goals = program.goals().map(Goal::term);
  private Path file;

  @BeforeEach
  void name(@TempDir Path folder) {
    file = folder.resolve("trace.jsonl");
  }

  @Test
  void everyEventIsChecked() {
    Replay replay = Replay.of(Traces.record(file, FINE));
    assertThat(replay).isEqualTo(new Replay(Traces.eventsOf(file).size(), 6, null, false, false));
  }

  @Test
  void aPolicyThatOnlyTheHostHasIsFollowed() {
    Traces.record(
        file, FINE.withSchedule(FINE.schedule().withPolicy(() -> Explorers.pct(3, 3, 20))));
    assertThat(Replay.of(file).agrees()).isTrue();
  }

  @Test
  void anAlteredAnswerIsCaughtAtItsLine() throws IOException {
    Traces.record(file, FINE);
    int line = Traces.alter(file, "\"answered\"", it -> it.replace("yes", "no"));
    assertThat(Replay.of(file).divergence())
        .isEqualTo(new Replay.Divergence(line, "query 0 is no", "query 0 is yes"));
    assertThat(Replay.under(file, _ -> Traces.under("lifo", 0)).divergence().line())
        .isEqualTo(line);
  }

  @Test
  void anyAlteredOrMissingPollIsCaught() throws IOException {
    java.util.List<String> lines =
        Files.readAllLines(Traces.record(file, Traces.under("random", 1)));
    List<String> all = List.ofAll(lines);
    List<Integer> polls =
        List.range(0, lines.size()).filter(i -> lines.get(i).contains("\"poll\""));
    assertThat(polls).hasSizeGreaterThan(50);
    for (int at : polls) {
      int job = Integer.parseInt(lines.get(at).replaceAll(".*\"job\":(\\d+).*", "$1"));
      Files.write(file, all.update(at, lines.get(at).replace("b\":" + job, "b\":" + (job ^ 1))));
      assertThat(Replay.of(file).agrees()).as("line %d altered", at + 1).isFalse();
      Files.write(file, all.removeAt(at));
      assertThat(Replay.of(file).agrees()).as("line %d removed", at + 1).isFalse();
    }
  }

  @Test
  void anotherBuildsPollsAreNoDivergenceButItsAnswersAre() throws IOException {
    Traces.record(file, FINE);
    Traces.alter(file, "header", it -> it.replaceFirst("\"engine\":\"", "$0old"));
    Traces.alter(file, "\"yield\"", it -> it.replaceFirst("\"reason\":\"", "$0old "));
    assertThat(Replay.of(file)).isEqualTo(new Replay(0, 6, null, false, true));
    Traces.alter(file, "\"answered\"", it -> it.replace("yes", "no"));
    assertThat(Replay.of(file).agrees()).isFalse();
  }

  /** This file is never recorded again: every later release must open it as it is. */
  @Test
  void theTraceOfVersionOneStillOpens() throws URISyntaxException {
    Path kept = Path.of(ReplayTest.class.getResource("version-1.jsonl.gz").toURI());
    assertThat(Traces.eventsOf(kept).stream().map(it -> it.getClass().getSimpleName()).distinct())
        .hasSize(30);
    Replay replay = Replay.of(kept);
    assertThat(replay.divergence()).isNull();
    assertThat(replay.cutShort()).isFalse();
    assertThat(replay.answers()).isEqualTo(13);
  }

  @Test
  void aWarmCacheIsInTheTrace() {
    try (Solver solver = Solver.of(program.program(), FINE)) {
      solver.solveAll(goals);
      try (Recording recording = Recording.start(solver, file)) {
        solver.solve(goals.head());
        solver.solve(program.parseGoal("Vec<Vec<u8>>: Show, Ptr: Send"));
      }
    }
    assertThat(Traces.eventsOf(file))
        .anyMatch(it -> it instanceof Event.Answered answered && answered.cached());
    assertThat(Replay.of(file).divergence()).isNull();
    assertThat(Replay.under(file, UnaryOperator.identity()).answers()).isEqualTo(2);
  }

  @Test
  void threadsThatShareASolverAndALateHostReplayOnOne() {
    Host late =
        withImpls(name -> supplyAsync(() -> implsOf(name), delayedExecutor(2, MILLISECONDS)));
    try (Solver solver = Solver.of(late, FINE.withWorkers(Workers.of(2)));
        Recording recording = Recording.start(solver, file)) {
      List<CompletableFuture<?>> others = goals.map(solver::solveAsync);
      solver.solveAll(goals.reverse());
      others.forEach(CompletableFuture::join);
    }
    assertThat(Traces.eventsOf(file)).anyMatch(it -> it instanceof Event.Read read && read.late());
    assertThat(Replay.of(file)).matches(it -> it.agrees() && it.answers() == 12);
  }

  @Test
  void aDeadlineAndAHostThatThrowsReplay() {
    Host flaky =
        withImpls(name -> {
          if (name.name().equals("Both")) {
            throw new IllegalStateException("the index is locked");
          }
          return new CompletableFuture<>();
        });
    try (Solver solver = Solver.of(flaky, FINE.withTimeout(Duration.ofMillis(5)));
        Recording recording = Recording.start(solver, file)) {
      assertThatThrownBy(() -> solver.solve(goals.get(0))).isInstanceOf(DeadlineException.class);
      assertThatThrownBy(() -> solver.solve(goals.get(1))).hasMessage("the index is locked");
    }
    assertThat(Traces.eventsOf(file)).anyMatch(Event.Abort.class::isInstance);
    assertThat(Replay.of(file).divergence()).isNull();
  }

  @Test
  void anIncompleteListOfImplsStaysSo() {
    Host unsure =
        withImpls(name -> CompletableFuture.completedFuture(new Impls(List.empty(), false)));
    try (Solver solver = Solver.of(unsure);
        Recording recording = Recording.start(solver, file)) {
      assertThat(solver.solve(goals.head())).hasToString("maybe(ambiguous)");
    }
    assertThat(Replay.of(file).agrees()).isTrue();
    assertThat(Replay.under(file, UnaryOperator.identity()).agrees()).isTrue();
    assertThat(Problem.read(file).toChalk()).contains("more impls of Show");
  }

  /** The younger twin is met first, but conditions are sorted with the older one first. */
  @Test
  void namesThatAreSpeltAlikeKeepTheirOrder() {
    Trait show = goals.head().trait();
    Term older = TypeName.nominal("Error", 0, null).of();
    Term younger = TypeName.nominal("Error", 0, null).of();
    List<Term> where = List.of(show.of(younger), show.of(older));
    Declaration impl =
        new ImplDecl(
            List.empty(), show.of(Types.STR), where, List.empty(), false, false, null, Span.NONE);
    try (Solver solver =
            Solver.of(Program.of(program.program().declarations().append(impl)), Options.DEFAULT);
        Recording recording = Recording.start(solver, file)) {
      solver.solve(show.of(Types.STR));
    }
    assertThat(Replay.of(file).divergence()).isNull();
  }

  private Impls implsOf(Trait name) {
    return new Impls(program.program().implsOf(name), true);
  }

  private Host withImpls(Function<Trait, CompletionStage<Impls>> impls) {
    return new ForwardingHost() {
      @Override
      public Host delegate() {
        return program.program();
      }

      @Override
      public CompletionStage<Impls> impls(Trait name) {
        return impls.apply(name);
      }
    };
  }
}
