package dev.rondo.fairness;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.fuzz.Subject;
import dev.rondo.program.ForwardingHost;
import dev.rondo.program.Host;
import dev.rondo.program.Impls;
import dev.rondo.program.Program;
import dev.rondo.runtime.DeadlineException;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Symbol;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OneAnswerTest {
  private static final String PROGRAM =
      """
      struct Plain {} struct Odd {} struct Vec<T> {} struct Spare {}
      trait Clone {} trait Debug {}
      impl Clone for Plain {}
      impl<T> Clone for Vec<T> where T: Clone {}
      impl Debug for Plain {}
      impl Debug for Spare where Plain: Clone {}
      goal { Spare: Debug }
      goal { Plain: Clone }
      goal { Odd: Clone }
      """;

  /** A cache in front of the solver whose key leaves out the self type. */
  private static final Subject CARELESS_CACHE =
      solver -> {
        Map<Symbol, Answer> cache = new ConcurrentHashMap<>();
        return goal -> cache.computeIfAbsent(goal.symbol(), key -> solver.solve(goal));
      };

  @TempDir Path failures;

  @Test
  void aSoundProgramPassesAndGivesItsAnswers() {
    assertThat(OneAnswer.of(PROGRAM).check().mkString(" ")).isEqualTo("yes yes no");
  }

  @Test
  void aFailureReportsTheShrunkProgramAndTheCommand() throws IOException {
    OneAnswer faulty = OneAnswer.of(PROGRAM).through(CARELESS_CACHE).savingTo(failures);
    Throwable failure = catchThrowable(faulty.withLimits(Limits.DEFAULT.withWork(50))::check);

    Path saved = saved(".chalk");
    assertThat(Files.readString(saved).lines().filter(line -> !line.isBlank()))
        .containsExactlyInAnyOrder(
            "struct Plain {}",
            "struct Odd {}",
            "trait Clone {}",
            "impl Clone for Plain {}",
            "goal { Plain: Clone }",
            "goal { Odd: Clone }");
    assertThat(failure)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            "goal:     Odd: Clone\nschedule: fair\nexpected: no\nactual:   yes",
            Files.readString(saved),
            "rondo fuzz " + saved + " --only fair --work-limit 50",
            "rondo trace replay " + saved(".jsonl.gz"));
  }

  @Test
  void aFailureIsReportedEvenIfItCannotBeSaved() throws IOException {
    Path occupied = Files.writeString(failures.resolve("it's a file"), "mine");
    assertThatThrownBy(OneAnswer.of(PROGRAM).through(CARELESS_CACHE).savingTo(occupied)::check)
        .hasMessageContainingAll(
            "goal { Odd: Clone }", "it'\\''s a file", "not saved: " + occupied);
    assertThat(occupied).hasContent("mine");
  }

  @Test
  void aTimeoutIsReportedWithoutShrinking() {
    Subject hanging =
        solver ->
            goal -> {
              if (solver.tap().options().timeout() != null) {
                throw new DeadlineException(solver.tap().options().timeout());
              }
              return solver.solve(goal);
            };
    assertThatThrownBy(OneAnswer.of(PROGRAM).through(hanging).savingTo(failures)::check)
        .hasMessageContainingAll("timed out", "goal { Spare: Debug }", "goal { Odd: Clone }");
  }

  @Test
  void whatATrialThrowsIsADifference() {
    IllegalStateException thrown = new IllegalStateException("asked twice");
    Subject oneShot =
        solver -> {
          AtomicBoolean used = new AtomicBoolean();
          return goal -> {
            if (used.getAndSet(true)) {
              throw thrown;
            }
            return solver.solve(goal);
          };
        };
    assertThatThrownBy(OneAnswer.of(PROGRAM).through(oneShot).savingTo(failures)::check)
        .hasMessageContaining("actual:   threw java.lang.IllegalStateException: asked twice")
        .hasCause(thrown);
  }

  @Test
  void aHostWhoseRepliesChangeIsNamedAsTheSuspect() {
    ChalkFile file = ChalkFile.parse(PROGRAM);
    Host forgetful = new Forgetful(file.program(), new AtomicBoolean());
    assertThatThrownBy(
            OneAnswer.of(forgetful, List.of(file.parseGoal("Plain: Clone"))).savingTo(failures)
                ::check)
        .hasMessageContainingAll("expected: yes", "the host's replies change from call to call");
  }

  @Test
  void aCheckOfNothingIsRefused() {
    assertThatThrownBy(() -> OneAnswer.of("trait Clone {}"))
        .hasMessage("there is no goal to check");
    assertThatThrownBy(() -> OneAnswer.of(PROGRAM).withSchedules(0))
        .hasMessageContaining("at least 1");
  }

  private Path saved(String extension) throws IOException {
    try (var files = Files.list(failures)) {
      return files.filter(file -> file.toString().endsWith(extension)).findFirst().orElseThrow();
    }
  }

  /** Gives its impls only once. */
  private record Forgetful(Program delegate, AtomicBoolean asked) implements ForwardingHost {
    @Override
    public CompletionStage<Impls> impls(Trait name) {
      return asked.getAndSet(true)
          ? completedFuture(new Impls(List.empty(), true))
          : delegate.impls(name);
    }
  }
}
