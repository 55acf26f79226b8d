package dev.rondo.runtime.workers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.runtime.workers.Chores.Chore;
import dev.rondo.runtime.workers.Piece.Kind;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrategiesTest {
  private record Busy(int index, int depth, int wealth) implements Peer {}

  private static final List<Piece> SPARE =
      List.of(
          new Chore(0, Kind.AND, 0, 9, true, 1),
          new Chore(1, Kind.AND, 0, 9, true, 20),
          new Chore(2, Kind.AND, 1, 5, false, 1),
          new Chore(3, Kind.AND, 1, 5, false, 1),
          new Chore(4, Kind.AND, 2, 1, false, 9),
          new Chore(5, Kind.AND, 2, 1, false, 1));

  private static final List<Busy> BUSY =
      List.of(new Busy(0, 3, 1), new Busy(1, 0, 2), new Busy(2, 6, 3), new Busy(3, 9, 0));

  @ParameterizedTest
  @CsvSource({
    "topmost,           1, 543",
    "nearest,           2, 54",
    "richest,           2, 103",
    "least-speculative, 2, 32",
    "leftmost,          3, 01",
    "heaviest,          2, 1",
    "split-eager,       0, 52",
    "split-lazy,        1, 543"
  })
  void eachChoosesItsLenderAndItsPieces(String name, int lender, String taken) {
    Strategy strategy = Strategies.named(name);
    assertThat(strategy.lender(new Busy(5, 7, 0), BUSY).index()).isEqualTo(lender);
    assertThat(
            strategy.take(SPARE, 2).stream()
                .map(it -> String.valueOf(((Chore) it).id()))
                .collect(Collectors.joining()))
        .isEqualTo(taken);
  }

  @Test
  void onlyNearestMatchesWorkToAWorker() {
    assertThat(Strategies.named("nearest").borrower(SPARE.subList(2, 4), BUSY).index())
        .isEqualTo(2);
    assertThat(Strategies.named("topmost").borrower(SPARE, BUSY)).isNull();
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertThatThrownBy(() -> Strategies.named("best")).hasMessageContaining("topmost, nearest");
  }

  @Test
  void aWorkerThatGetsLittleTriesTheOtherKindAndThenAnotherTeam() {
    Reconfigurer reconfigurer = new Reconfigurer();
    List<Integer> teams = List.of(0, 4);
    reconfigurer.measure(3);
    reconfigurer.measure(3);
    assertThat(reconfigurer.kind()).isEqualTo(Kind.AND);
    reconfigurer.measure(0);
    assertThat(reconfigurer.kind()).isEqualTo(Kind.OR);
    assertThat(reconfigurer.chooseTeam(teams)).isZero();
    reconfigurer.measure(0);
    reconfigurer.measure(0);
    assertThat(reconfigurer.kind()).isEqualTo(Kind.AND);
    assertThat(reconfigurer.chooseTeam(teams)).isEqualTo(4);
    assertThat(reconfigurer.chooseTeam(List.of(1, 2))).isEqualTo(1);
  }
}
