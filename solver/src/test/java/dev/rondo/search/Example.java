package dev.rondo.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.Query;
import dev.rondo.Solver;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.function.IntFunction;

/** A small program, and assertions about its goals that hold under several schedules. */
record Example(ChalkFile file, Limits limits) {
  /** {@code Fail} has no impl, {@code Yes} holds of all, and {@code Boom} doubles without end. */
  private static final String PRELUDE =
      """
      struct A {} struct B {} struct C {} struct F<T> {} struct G<T> {} struct Ref<'a> {}
      trait P {} trait Q {} trait R {} trait S {} trait Rel<T> {} trait Fail {}
      #[coinductive] trait Co {} #[coinductive] trait Do {}
      trait Yes {} impl<T> Yes for T {}
      trait Boom {} impl<T> Boom for T where F<T>: Boom, G<T>: Boom {}
      """;

  static final int MOST_POLLS = 50_000;

  static final List<Schedule> SCHEDULES =
      List.of(
          Schedule.DEFAULT,
          new Schedule(Policies::fifo, 1, 8),
          new Schedule(Policies.named("lifo", 0), 1, 1),
          new Schedule(Policies.named("random", 1), 2, 3));

  static Example of(String items) {
    return new Example(ChalkFile.parse(PRELUDE + items), Limits.DEFAULT.withWork(200));
  }

  static String lines(int count, IntFunction<String> line) {
    return List.range(0, count).map(line::apply).mkString("", "\n", "\n");
  }

  /** {@code inner} inside {@code F}, so many times. */
  static String nested(int depth, String inner) {
    return "F<".repeat(depth) + inner + ">".repeat(depth);
  }

  Example withWork(int work) {
    return new Example(file, limits.withWork(work));
  }

  Example withSize(int size) {
    return new Example(file, limits.withSize(size));
  }

  Example withFixpoint(int fixpoint) {
    return new Example(file, limits.withFixpoint(fixpoint));
  }

  Term goal(String text) {
    return file.parseGoal(text);
  }

  Solver solver(Schedule schedule) {
    return Solver.of(file.program(), Options.DEFAULT.withLimits(limits).withSchedule(schedule));
  }

  /** A search that does not end fails the test. */
  Answer solve(Solver solver, String goal) {
    Query query = solver.start(goal(goal));
    assertThat(query.step(MOST_POLLS)).isEqualTo(Query.State.DONE);
    return query.answer();
  }

  /** Each case is {@code goal => answer}. They share a cache, and are asked in both orders. */
  Example gives(String... cases) {
    for (Schedule schedule : SCHEDULES) {
      for (List<String> order : List.of(List.of(cases), List.of(cases).reverse()).distinct()) {
        Solver solver = solver(schedule);
        for (String expected : order.appendAll(order)) {
          String goal = expected.substring(0, expected.indexOf(" => "));
          assertThat(goal + " => " + solve(solver, goal)).isEqualTo(expected);
        }
      }
    }
    return this;
  }

  /** The answer comes at exactly this work limit: one less is an overflow. */
  Example needs(int work, String goal, String answer) {
    withWork(work).gives(goal + " => " + answer);
    for (Schedule schedule : SCHEDULES) {
      assertThat(solve(withWork(work - 1).solver(schedule), goal).toString())
          .as("`%s` with a work limit of %d", goal, work - 1)
          .contains("work");
    }
    return this;
  }
}
