package dev.rondo.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Limits;
import dev.rondo.program.ImplDecl;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.ChalkWriter;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

class TrialTest {
  private static final List<Trial> TRIALS = List.ofAll(Trial.random(0, 200));
  private static final ChalkFile FILE =
      ChalkFile.parse(
          """
          trait P {} trait Q {} trait Unused {} struct Spare {}
          impl P for u8 where u8: Q, u16: Q {}  impl P for u16 {}  impl Unused for Spare {}
          goal { u8: P }  goal { u16: P }
          """);
  private static final List<Term> GOALS = FILE.goals().map(Goal::term);

  @Test
  void itsTextIsReadBack() {
    assertThat(TRIALS.map(trial -> Trial.parse(trial.toString()))).isEqualTo(TRIALS);
    assertThat(Trial.parse("lifo, cache=0, passes=1, quantum=1"))
        .hasToString("lifo,quantum=1,cache=0");
  }

  @Test
  void randomTrialsVaryEverythingAndRepeat() {
    assertThat(TRIALS.map(Trial::policy)).containsAll(Trial.POLICIES);
    assertThat(TRIALS.flatMap(trial -> trial.settings().keySet())).contains(Knob.values());
    assertThat(Trial.random(0, 200)).containsExactlyElementsOf(TRIALS);
  }

  @Test
  void shufflingReachesEveryOrderOfImplsAndWhereClauses() {
    var orders =
        TRIALS.map(trial ->
            new VariedHost(FILE.program(), trial)
                .impls(GOALS.head().trait())
                .toCompletableFuture()
                .join()
                .known()
                .map(ImplDecl::where));
    assertThat(orders.distinct()).hasSize(4);
  }

  @Test
  void everyThreadAsksEveryGoalInEachPass() {
    var asked = Collections.synchronizedList(new ArrayList<Term>());
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Subject counting =
        solver ->
            goal -> {
              asked.add(goal);
              threads.add(Thread.currentThread());
              return solver.solve(goal);
            };
    Fuzzer fuzzer = new Fuzzer(FILE.program(), GOALS, Limits.DEFAULT, counting);
    asked.clear();
    assertThat(fuzzer.run(Trial.parse("fair,threads=3,passes=2,reorder=1")).isEmpty()).isTrue();
    assertThat(asked).containsExactlyInAnyOrderElementsOf(List.fill(6, GOALS).flatMap(it -> it));
    assertThat(threads).hasSize(3);
  }

  @Test
  void anExcerptHasWhatTheGoalsCanReach() {
    assertThat(ChalkWriter.write(Excerpt.of(FILE.program(), GOALS), GOALS))
        .contains("trait Q", "impl P for u16")
        .doesNotContain("Unused", "Spare");
  }
}
