package dev.rondo.search;

import static dev.rondo.search.Example.lines;
import static dev.rondo.search.Example.nested;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What one query's workers lend each other, over several orders of their turns. */
class LoansTest {
  private static final String PEEL = "impl<T> Q for F<T> where T: Q {} impl Q for A {}";

  /** The kinds of work that were lent. */
  private static List<String> onWorkers(Example example, String answer, Consumer<Heard> check) {
    List<String> lent = new ArrayList<>();
    for (int seed = 0; seed < 6; seed++) {
      Options options =
          Options.DEFAULT
              .withLimits(example.limits())
              .withSchedule(Schedule.DEFAULT.withQuantum(1))
              .withWorkers(Workers.of(3).simulated(seed));
      try (Solver solver = Solver.of(example.file().program(), options)) {
        Heard heard = new Heard(example, solver).ask("A: P", answer);
        check.accept(heard);
        lent.addAll(heard.all("lent"));
      }
    }
    return lent;
  }

  @Test
  void conjunctsAreLentAndSolvedOnce() {
    String types = lines(30, i -> "struct N%d {} impl Q for N%1$d {}".formatted(i));
    String conjuncts = lines(30, i -> nested(3, "N" + i) + ": Q,");
    Example wide =
        Example.of(PEEL + types + "impl P for A where " + conjuncts + " A: Q {}").withWork(10_000);
    assertThat(
            onWorkers(
                wide,
                "yes",
                heard -> {
                  assertThat(heard.all("finished").stream().filter(it -> it.startsWith("N")))
                      .hasSize(30);
                  assertThat(heard.all("walked")).isEmpty();
                }))
        .containsOnly("AND");
  }

  @Test
  void candidatesThatHaveNotBegunAreLent() {
    String impls =
        lines(60, i -> "struct N%d {} impl P for A where F<F<N%1$d>>: Q {}".formatted(i));
    Example many = Example.of(PEEL + impls).withWork(10_000);
    assertThat(
            onWorkers(
                many, "no", heard -> assertThat(heard.all("finished")).contains("N59: Q => no")))
        .contains("OR");
  }

  @Test
  void aLoanEndsWithTheCandidateThatWantedIt() {
    String booms = lines(20, i -> nested(i, "B") + ": Boom,");
    Example race =
        Example.of(PEEL + "impl P for A where F<F<B>>: Q, " + booms + " A: Q {}")
            .withWork(1_000_000);
    assertThat(
            onWorkers(race, "no", heard -> assertThat(heard.all("opened")).hasSizeLessThan(20_000)))
        .isNotEmpty();
  }

  @Test
  void loansShareTheWorkLimit() {
    Example boom = Example.of("impl P for A where A: Boom {}").withWork(400);
    assertThat(
            onWorkers(
                boom,
                "maybe(work)",
                heard -> assertThat(heard.all("opened")).hasSizeLessThan(1_200)))
        .isNotEmpty();
  }
}
