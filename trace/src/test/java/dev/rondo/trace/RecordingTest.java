package dev.rondo.trace;

import static dev.rondo.trace.Traces.FINE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.rondo.Answer;
import dev.rondo.Solver;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RecordingTest {
  private final ChalkFile program = ChalkFile.parse("p.chalk", Traces.PROGRAM);
  private final List<Term> goals = program.goals().map(Goal::term);
  private final Solver solver = Solver.of(program.program(), FINE);

  @Test
  void aListenerHearsWhatTheFileHoldsAndNoAnswerOrPollChanges(@TempDir Path folder) {
    Solver plain = Solver.of(program.program(), FINE);
    ArrayList<Event> heard = new ArrayList<>();
    Path file = folder.resolve("t.jsonl");
    try (Recording recording = Recording.start(solver, file, heard::add)) {
      assertThat(solver.solveAll(goals)).isEqualTo(plain.solveAll(goals));
    }
    assertThat(solver.stats()).isEqualTo(plain.stats());
    assertThat(heard).filteredOn(Event.Poll.class::isInstance).hasSize((int) plain.stats().polls());
    assertThat(heard.stream().skip(1).map(RecordingTest::whole).toList())
        .isEqualTo(Traces.eventsOf(file).stream().map(RecordingTest::whole).toList());
  }

  /** With every field, but for the keys of a host's declarations, which no file holds. */
  private static String whole(Event event) {
    return event instanceof Event.Read ? EventText.of(event) : event.toString();
  }

  @Test
  void aListenerThatThrowsLeavesNoFile(@TempDir Path folder) {
    Recording recording =
        Recording.start(
            solver,
            folder.resolve("t.jsonl"),
            event -> {
              throw new IllegalStateException("full up");
            });
    solver.solveAll(goals);
    assertThatIllegalStateException().isThrownBy(recording::close).withMessage("full up");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aListenerMayDiscardItsRecording(@TempDir Path folder) {
    CompletableFuture<Recording> own = new CompletableFuture<>();
    own.complete(Recording.start(solver, folder.resolve("t.jsonl"), event -> own.join().discard()));
    solver.solveAll(goals);
    own.join().close();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theFluxEndsWithTheSolver() {
    CompletableFuture<java.util.List<Answer>> answers =
        Recording.events(solver)
            .ofType(Event.Answered.class)
            .map(Event.Answered::answer)
            .collectList()
            .toFuture();
    List<Answer> expected = solver.solveAll(goals);
    solver.close();
    assertThat(answers.join()).isEqualTo(expected.asJava());
  }

  /** Far more events follow than the queue holds, and nobody takes them any more. */
  @Test
  void aSubscriberThatHasHadEnoughFreesTheSolver() {
    CompletableFuture<Event.Poll> first =
        Recording.events(solver).ofType(Event.Poll.class).next().toFuture();
    for (int i = 0; i < 40_000; i++) {
      solver.solve(goals.head());
    }
    assertThat(first.join().run()).isZero();
    Recording.start(solver, event -> {}).close();
  }

  @Test
  void aSolverHasOneRecordingAtATime(@TempDir Path folder) {
    try (Recording recording = Recording.start(solver, folder.resolve("first"))) {
      assertThatIllegalStateException()
          .isThrownBy(() -> Recording.start(solver, folder.resolve("second")));
      solver.solve(goals.head());
    }
    assertThat(folder.toFile().list()).containsExactly("first");
    assertThat(Replay.of(folder.resolve("first")).answers()).isOne();
  }

  @Test
  void costsNameTheGoalsAndImplsThatDidTheWork() {
    Costs costs = new Costs(100);
    try (Recording recording = Recording.start(solver, costs)) {
      solver.solveAll(goals);
    }
    assertThat(costs.queries().map(Costs.Cost::nanos).reverse().asJava()).hasSize(5).isSorted();
    assertThat(costs.subgoals().map(Costs.Cost::nanos).sum())
        .isEqualTo(costs.queries().map(Costs.Cost::nanos).sum());
    Costs.Cost<Term> growing = costs.queries().find(it -> it.of() == goals.get(4)).get();
    assertThat(growing.frames()).isEqualTo(9);
    Costs.Cost<Candidate> impl = costs.clauses().find(it -> it.of().span().line() == 10).get();
    assertThat(impl.of()).hasToString("impl T: Grow (p.chalk:10:1)");
    assertThat(impl.frames()).isEqualTo(8);
    assertThat(impl.work()).isEqualTo(8 * 3);
  }
}
