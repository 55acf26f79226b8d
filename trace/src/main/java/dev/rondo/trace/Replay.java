package dev.rondo.trace;

import dev.rondo.Answer;
import dev.rondo.Options;
import dev.rondo.Solver;
import io.vavr.collection.List;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What came of running a trace's queries again, without their host.
 *
 * @param events how many events were checked; 0 if only answers were
 * @param answers how many answers agreed
 * @param divergence the first disagreement, if there was one
 * @param cutShort whether the trace ends early, as after a crash
 * @param otherBuild whether only answers were checked, because another build of the solver recorded
 *     the trace and polls differently
 */
public record Replay(
    long events,
    int answers,
    @Nullable Divergence divergence,
    boolean cutShort,
    boolean otherBuild) {

  /**
   * A disagreement between a trace and the solver.
   *
   * @param line the trace's line
   */
  public record Divergence(long line, String recorded, String replayed) {}

  /**
   * Runs the solver under the recorded schedule, and checks every event.
   *
   * @throws TraceException if the file is unusable
   */
  public static Replay of(Path file) {
    Replay exact;
    Event.Header header;
    try (TraceReader reader = TraceReader.openToSolve(file);
        Reenactment again = new Reenactment(reader)) {
      header = reader.header();
      Divergence divergence = again.run();
      exact = new Replay(again.events(), again.answers(), divergence, reader.isCutShort(), false);
    }
    if (exact.agrees() || header.engine().equals(EngineBuild.ID)) {
      return exact;
    }
    Replay loose = under(file, UnaryOperator.identity());
    return new Replay(0, loose.answers, loose.divergence, loose.cutShort, true);
  }

  /**
   * Solves the recorded problem afresh, and checks the answers.
   *
   * @param change is given the recorded options, and returns those to use
   * @throws TraceException if the file is unusable
   */
  public static Replay under(Path file, UnaryOperator<Options> change) {
    Problem problem = Problem.read(file);
    Options options = change.apply(problem.options());
    int agreed = 0;
    for (Problem.Version version : problem.versions()) {
      List<Problem.Query> answered = version.queries().filter(query -> query.answer() != null);
      try (Solver solver = Solver.of(version.host(), options)) {
        List<Answer> answers = solver.solveAll(answered.map(Problem.Query::goal));
        for (Problem.Query query : answered) {
          if (!answers.head().equals(query.answer())) {
            String goal = EventText.of(query.goal()) + " is ";
            Divergence divergence =
                new Divergence(query.line(), goal + query.answer(), goal + answers.head());
            return new Replay(0, agreed, divergence, problem.cutShort(), false);
          }
          agreed++;
          answers = answers.tail();
        }
      } catch (IllegalArgumentException | IllegalStateException | IndexOutOfBoundsException bad) {
        throw new TraceException(file, 0, "its program cannot be solved: " + bad.getMessage());
      }
    }
    return new Replay(0, agreed, null, problem.cutShort(), false);
  }

  /** Whether the solver did all that was checked as the trace says. */
  public boolean agrees() {
    return divergence == null;
  }
}
