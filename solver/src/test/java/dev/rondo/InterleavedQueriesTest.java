package dev.rondo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.runtime.Schedule;
import dev.rondo.syntax.ChalkFile;
import io.vavr.collection.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class InterleavedQueriesTest {
  private static final ChalkFile FILE =
      ChalkFile.parse(
          """
          #[lang(coroutine)] trait Coroutine<Resume> { type Yield; type Return; }
          trait Iter { type Item; }
          struct A {}
          #[coinductive] trait Co {}
          struct B {}
          trait Lend { type Loan<T>; }
          impl Iter for A where B: Co { type Item = A; }
          impl Co for A where A: Coroutine<A> {}
          impl Co for A where A: Coroutine<B, Yield = A> {}
          impl Co for B where A: Co {}
          impl<T> Co for A where A: Coroutine<T> {}
          impl Co for <A as Lend>::Loan<A> {}
          impl Co for A where A: Iter<Item = A>, B: Coroutine<A, Yield = A> {}
          goal { Normalize(<A as Iter>::Item -> A) }
          goal { exists<V0> { <V0 as Iter>::Item = A } }
          """);

  /** One query's outcome, with its whole closure measured, replaces the other's partial one. */
  @Test
  void aBoundCountsTheClosureThatAnotherQueryMeasured() {
    Options options =
        Options.DEFAULT
            .withLimits(new Limits(5, 14, 8))
            .withSchedule(Schedule.DEFAULT.withQuantum(1));
    List<Answer> alone =
        FILE.goals().map(it -> Solver.of(FILE.program(), options).solve(it.term()));
    assertThat(alone.last().isOverflow()).isTrue();
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      Solver solver = Solver.of(FILE.program(), options);
      List<Query> queries = FILE.goals().map(it -> solver.start(it.term()));
      while (!queries.forAll(Query::isDone)) {
        queries.get(random.nextInt(2)).step(1 + random.nextInt(1 + seed % 20));
      }
      assertThat(queries.map(Query::answer)).isEqualTo(alone);
    }
  }
}
