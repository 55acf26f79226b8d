package dev.rondo.search;

import static dev.rondo.search.Example.lines;
import static dev.rondo.search.Example.nested;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.runtime.Schedule;
import java.util.Arrays;
import java.util.Collections;
import org.junit.jupiter.api.Test;

/** Each yield point yields when the quantum is spent, and only then. */
class YieldPointsTest {
  private static final Schedule EAGER = Schedule.DEFAULT.withQuantum(1);

  private static void yields(
      int times, String reason, Example example, String goal, String answer) {
    assertThat(
            Collections.frequency(
                new Heard(example, EAGER).ask(goal, answer).all("yielded"), reason))
        .isGreaterThanOrEqualTo(times);
    assertThat(new Heard(example, Schedule.DEFAULT).ask(goal, answer).all("yielded")).isEmpty();
  }

  @Test
  void afterAHeadMatches() {
    Example peel = Example.of("impl P for A {} impl<T> P for F<T> where T: P {}");
    yields(3, "head matched", peel, nested(3, "A") + ": P", "yes");
  }

  @Test
  void afterARequest() {
    Example wide =
        Example.of("impl<T> Q for T where T: Yes {} impl P for A where A: Q, B: Q, C: Q {}");
    yields(2, "nested request", wide, "A: P", "yes");
  }

  @Test
  void afterAResultIsTaken() {
    yields(
        3,
        "progress published",
        Example.of("impl P for A where A: Yes, B: Yes, C: Yes {}"),
        "A: P",
        "yes");
  }

  @Test
  void afterAWave() {
    Example waves =
        Example.of("impl Rel<B> for A {} impl<T> P for A where A: Yes, A: Rel<T>, T: Yes {}");
    yields(3, "conjunct step", waves, "A: P", "yes");
  }

  @Test
  void betweenUnifications() {
    Example many = Example.of(lines(5, i -> "struct N%d {} impl P for N%d {}".formatted(i, i)));
    yields(4, "unification", many, "exists<X> { X: P }", "maybe(ambiguous): X = _0");
  }

  @Test
  void whileAClosureIsWalked() {
    yields(10, "closure walk", Example.of("").withWork(20), "A: Boom", "maybe(work)");
  }

  @Test
  void noPollDoesMuchMoreThanItsQuantum() {
    Heard heard =
        new Heard(
            Example.of(CyclesTest.ring(60, "Co", ", A: Yes")), Schedule.DEFAULT.withQuantum(6));
    String polls = String.join("\n", heard.ask("N0: Co", "yes").lines);
    assertThat(Arrays.stream(polls.split("\npolled ", -1)))
        .allMatch(poll -> poll.lines().filter(line -> line.startsWith("asker")).count() <= 7);
  }

  @Test
  void aProofThatFitsTheQuantumIsOnePoll() {
    Example peel = Example.of("impl P for A {} impl<T> P for F<T> where T: P, T: Yes {}");
    Heard heard = new Heard(peel, Schedule.DEFAULT).ask(nested(30, "A") + ": P", "yes");
    assertThat(heard.all("polled")).hasSize(1);
    assertThat(heard.all("forked")).hasSize(1);
  }

  @Test
  void betweenHeadsThatFail() {
    yields(4, "unification", Example.of("impl<T> Rel<T> for T {}".repeat(5)), "A: Rel<B>", "no");
  }

  /** Each of the three steps ends with one, and the first also waits for another cycle. */
  @Test
  void afterAStepOfACycle() {
    Example stepping =
        Example.of(
            """
            impl Rel<A> for A {} impl<T> Rel<B> for A where A: Rel<T>, T: Co {}
            impl<T> Co for T where T: Co {}
            """);
    yields(
        3, "progress published", stepping, "exists<X> { A: Rel<X> }", "maybe(ambiguous): X = _0");
  }

  @Test
  void betweenTheMembersOfAStep() {
    Example ring = Example.of(CyclesTest.ring(5, "P", ""));
    yields(4 + 5, "conjunct step", ring, "N0: P", "no");
  }
}
