package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Solver;
import dev.rondo.syntax.ChalkFile;
import org.junit.jupiter.api.Test;

/** A projection stands for its rigid form exactly when nothing else could give it a value. */
class RigidFormsTest {
  private static final String ITEMS =
      """
      struct A {} struct Vec<T> {} trait Show {} trait Iter { type Item; }
      impl<T> Show for Vec<T> where T: Show {} impl<T> Iter for Vec<T> { type Item = T; }
      """;

  @Test
  void aBoundOnAProjectionCostsNoEquation() {
    ChalkFile file = ChalkFile.parse(ITEMS);
    try (Solver solver = Solver.of(file.program())) {
      String goal =
          "forall<T> { if (T: Iter; <T as Iter>::Item: Show) { Vec<<T as Iter>::Item>: Show } }";
      assertThat(solver.solve(file.parseGoal(goal))).hasToString("yes");
      // The goal as written and as normalized, its one subgoal, and the environment.
      assertThat(solver.stats().cachedGoals()).isEqualTo(4);
    }
  }

  @Test
  void aRigidFormIsNoOtherType() {
    check(
        ITEMS
            + """
            forall<T, U> { if (<T as Iter>::Item: Show) { Vec<<U as Iter>::Item>: Show } } => no
            forall<T> { if (<T as Iter>::Item: Show) { A: Show } } => no
            forall<T> { if (<T as Iter>::Item: Show) { T: Show } } => no
            """);
  }

  @Test
  void aHypothesisOrAnImplMayGiveTheValue() {
    check(
        ITEMS
            + """
            trait Any { type Of; } impl<T> Any for T { type Of = A; }
            forall<T> { if (T: Iter<Item = A>; <T as Iter>::Item: Show) { A: Show } } => yes
            forall<T> { if (T: Iter<Item = A>; A: Show) { Vec<<T as Iter>::Item>: Show } } => yes
            forall<T> { if (<T as Any>::Of: Show) { A: Show } } => yes
            forall<T> { if (<Vec<T> as Iter>::Item: Show) { T: Show } } => yes
            """);
  }

  @Test
  void anotherCrateMayGiveTheValue() {
    check(
        ITEMS
            + """
            trait Into<U> { type Out; } impl<T, U> Into<U> for T {}
            forall<T> { if (<T as Into<A>>::Out: Show) { A: Show } } => no
            forall<T> { if (<T as Into<A>>::Out: Show; DownstreamType(T); Compatible) { A: Show } } => maybe(ambiguous)
            """);
  }
}
