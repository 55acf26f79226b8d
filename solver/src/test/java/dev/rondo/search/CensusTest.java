package dev.rondo.search;

import static dev.rondo.search.Example.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Schedule;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** When an optimistic run is given up for a walk. */
class CensusTest {
  private static Query query(int work) {
    SearchSpace space = Bare.of(Example.of("").withWork(work)).space();
    return new Query(space, new Coordinator(Schedule.DEFAULT), null);
  }

  private static long admitted(Query query, int tries, int frontier) {
    return IntStream.range(0, tries).takeWhile(i -> query.admits(null, frontier)).count();
  }

  @Test
  void aRunAloneOpensItsWorkLimit() {
    assertThat(admitted(query(100), 1000, 0)).isEqualTo(100);
  }

  @Test
  void aWideFrontierEndsARunSoonerIfItIsAlone() {
    assertThat(admitted(query(100), 1, 2047)).isEqualTo(1);
    assertThat(admitted(query(100), 1, 2048)).isZero();
    Query lender = query(100);
    lender.enlist(query(100));
    assertThat(admitted(lender, 1, 2048)).isEqualTo(1);
  }

  /** Each run reports 32 frames ahead. */
  @Test
  void aTeamSharesOneLimit() {
    Query lender = query(96);
    Query borrower = query(96);
    lender.enlist(borrower);
    assertThat(admitted(lender, 10, 0)).isEqualTo(10);
    assertThat(admitted(borrower, 1000, 0)).isEqualTo(64);
    assertThat(admitted(lender, 1, 0)).isZero();
  }

  @Test
  void oneRunThatOverflowsEndsItsTeam() {
    Query lender = query(1000);
    Query borrower = query(1000);
    lender.enlist(borrower);
    assertThat(admitted(borrower, 1, 100_000)).isZero();
    assertThat(admitted(lender, 1, 0)).isZero();
  }

  /** Cancelling takes time in proportion to them. */
  @Test
  void anExplosionHasAFewThousandFramesOpenAtMost() {
    Heard heard =
        new Heard(Example.of("").withWork(12_000), Schedule.DEFAULT).ask("A: Boom", "maybe(work)");
    assertThat(heard.all("opened").size()).isBetween(4_000, 4_200);
    assertThat(heard.all("abandoned")).hasSameSizeAs(heard.all("opened"));
  }

  /** Every hundredth link waits for a poll of its own, but never two at once. */
  @Test
  void aLongChainIsNotTakenForAWideSearch() {
    String links =
        lines(2500, i -> "struct N%d {} impl P for N%d where N%d: P {}".formatted(i, i, i + 1));
    Example chain = Example.of(links + "struct N2500 {} impl P for N2500 {}").withWork(3000);
    Heard heard = new Heard(chain, Schedule.DEFAULT).ask("N0: P", "yes");
    assertThat(heard.all("walked")).isEmpty();
    assertThat(heard.all("polled").size()).isLessThan(2600);
  }
}
