package dev.rondo.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.program.ProgramEditedException;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.syntax.Goal;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** After any sequence of edits and queries, a solver answers as a fresh one does. */
class EditsTest extends Generated {
  private static final int EDITS = 10;

  @Provide
  static Arbitrary<Limits> tightOrRoomy() {
    return Arbitraries.oneOf(limits(), Arbitraries.just(new Limits(7, 400, 16)));
  }

  @Property(tries = 800, seed = "1")
  void anEditedSolverEqualsAFreshOne(
      @ForAll("programs") String program,
      @ForAll("tightOrRoomy") Limits limits,
      @ForAll boolean hostChanges,
      @ForAll long seed) {
    ChalkFile file = ChalkFile.parse(program);
    Random random = new Random(seed);
    Editor editor = new Editor(file.program(), random, hostChanges);
    Options options = Options.DEFAULT.withLimits(limits);
    Solver solver = Solver.of(editor.host(), options);
    List<Term> goals = file.goals().map(Goal::term).appendAll(editor.headsAsGoals());
    List<Answer> before = fresh(editor, options, goals);
    boolean changed = false;
    boolean kept = false;
    for (int i = 0; i < EDITS; i++) {
      solver.edit(editor.next());
      List<Answer> after = fresh(editor, options, goals);
      for (int goal = 0; goal < goals.size(); goal++) {
        if (random.nextInt(4) > 0) {
          long searches = solver.stats().searches();
          assertThat(solver.solve(goals.get(goal)))
              .as("`%s` after %s", goals.get(goal), editor)
              .isEqualTo(after.get(goal));
          kept |= solver.stats().searches() == searches;
        }
      }
      changed |= !after.equals(before);
      before = after;
    }
    cover("an edit changed an answer", changed);
    cover("an answer outlived an edit", kept);
    cover("an overflow", before.exists(Answer::isOverflow));
  }

  @Property(tries = 80, seed = "2")
  void queriesThatRaceWithEditsPoisonNothing(
      @ForAll("programs") String program,
      @ForAll("tightOrRoomy") Limits limits,
      @ForAll long seed) {
    ChalkFile file = ChalkFile.parse(program);
    Editor editor = new Editor(file.program(), new Random(seed), false);
    Options options = Options.DEFAULT.withLimits(limits);
    Solver solver = Solver.of(editor.host(), options);
    List<Term> goals = file.goals().map(Goal::term).appendAll(editor.headsAsGoals());
    AtomicBoolean over = new AtomicBoolean();
    CompletableFuture<Void> racer = CompletableFuture.runAsync(() -> ask(solver, goals, over));
    try {
      for (int i = 0; i < EDITS; i++) {
        solver.edit(editor.next());
        solver.edit(editor.next());
        assertThat(goals.map(solver::solve)).isEqualTo(fresh(editor, options, goals));
      }
    } finally {
      over.set(true);
    }
    racer.join();
  }

  private static void ask(Solver solver, List<Term> goals, AtomicBoolean over) {
    while (!over.get()) {
      try {
        goals.forEach(solver::solve);
      } catch (ProgramEditedException allowed) {
        Thread.onSpinWait();
      }
    }
  }

  private static List<Answer> fresh(Editor editor, Options options, List<Term> goals) {
    return goals.map(Solver.of(editor.program(), options)::solve);
  }
}
