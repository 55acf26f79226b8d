package dev.rondo.search;

import static dev.rondo.search.Example.nested;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiscoveriesTest {
  /** The small subgoal gets 8 parts in 9, so even a quarter of that comes before the large one. */
  @Test
  void goalsAreScannedByTheirSharesOfTheBudget() {
    Bare bare = Bare.of(Example.of(""));
    String small = nested(6, "A");
    Discoveries seen = new Discoveries();
    seen.add(bare.goal(nested(7, "A") + ": P"), 0, 1);
    seen.addAll(goals(bare, nested(9, "A") + ": P", small + ": P"), seen.takeUnscanned());
    int second = seen.takeUnscanned();
    seen.addAll(goals(bare, small + ": Q", small + ": R", small + ": S", small + ": Co"), second);

    assertThat(second).isEqualTo(2);
    assertThat(IntStream.generate(seen::takeUnscanned).limit(5)).containsExactly(3, 4, 5, 6, 1);
  }

  private static Goal[] goals(Bare bare, String... texts) {
    return Stream.of(texts).map(bare::goal).toArray(Goal[]::new);
  }
}
