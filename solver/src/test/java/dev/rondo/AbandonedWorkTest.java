package dev.rondo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.runtime.Schedule;
import dev.rondo.syntax.ChalkFile;
import org.junit.jupiter.api.Test;

class AbandonedWorkTest {
  /** {@code Root} gives up on {@code P}, whose proof then cancels the last candidate that waits. */
  @Test
  void aGoalThatOnlyItsOwnCycleWaitsForKeepsItsResult() {
    for (int proof = 0; proof < 6; proof++) {
      for (int failure = 0; failure < 12; failure++) {
        ChalkFile file =
            ChalkFile.parse(
                """
                trait Root {} trait P {} trait Holds {} trait Fails {} struct S<T> {}
                impl Holds for u8 {}
                impl<T> Holds for S<T> where T: Holds {}
                impl<T> Fails for S<T> where T: Fails {}
                impl P for u8 where u8: P {}
                impl P for u8 where %s: Holds {}
                impl Root for u8 where u8: P, %s: Fails {}
                impl Root for u8 where %s: Fails {}
                """
                    .formatted(nested(proof), nested(failure), nested(40)));
        Options options = Options.DEFAULT.withSchedule(Schedule.DEFAULT.withQuantum(1));
        try (Solver solver = Solver.of(file.program(), options)) {
          assertThat(solver.solve(file.parseGoal("u8: Root")).isNo()).isTrue();
          assertThat(solver.solve(file.parseGoal("u8: P")).isYes()).isTrue();
        }
      }
    }
  }

  private static String nested(int depth) {
    return "S<".repeat(depth) + "u8" + ">".repeat(depth);
  }
}
