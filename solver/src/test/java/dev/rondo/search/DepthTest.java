package dev.rondo.search;

import static dev.rondo.search.Example.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Limits;
import dev.rondo.runtime.Schedule;
import org.junit.jupiter.api.Test;

/** No depth of proof, cycle or cancellation reaches the Java stack. */
class DepthTest {
  private static final int DEPTH = 100_000;

  /** {@code N0: P} asks {@code N1: P}, and so on down to {@code Last: P}. */
  private static final Example CHAIN =
      Example.of(
              lines(
                      DEPTH,
                      i -> "struct N%d {} impl P for N%d where N%d: P {}".formatted(i, i, i + 1))
                  + "struct N%d {} impl P for N%d where A: Q {}".formatted(DEPTH, DEPTH))
          .withWork(Limits.DEFAULT.work());

  private static String answer(Example example, String goal) {
    return example.solver(Schedule.DEFAULT).solve(example.goal(goal)).toString();
  }

  @Test
  void aChainIsProvedOrRefuted() {
    assertThat(answer(CHAIN, "if (A: Q) { N0: P }")).isEqualTo("yes");
    assertThat(answer(CHAIN, "N0: P")).isEqualTo("no");
  }

  @Test
  void aChainClosesIntoOneCycle() {
    assertThat(answer(CHAIN, "if (A: Q :- N0: P) { N0: P }")).isEqualTo("no");
  }

  @Test
  void aChainThatIsTooLongForItsBudgetOverflows() {
    assertThat(answer(CHAIN.withWork(DEPTH), "N0: P")).isEqualTo("maybe(work)");
  }
}
