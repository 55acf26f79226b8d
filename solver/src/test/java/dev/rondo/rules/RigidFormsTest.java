package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Limits;
import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.program.Declaration;
import dev.rondo.program.Edit;
import dev.rondo.program.ForwardingHost;
import dev.rondo.program.Host;
import dev.rondo.program.Impls;
import dev.rondo.program.Program;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.concurrent.CompletionStage;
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

  /** An edited trait has two small indexes, which rule out less than a fresh solver's one. */
  @Test
  void whatIsRigidDoesNotDependOnHowImplsAreIndexed() {
    ChalkFile file =
        ChalkFile.parse(
            ITEMS
                + """
                struct B {} trait Key<Q> { type Value; }
                impl<T> Key<Vec<A>> for T { type Value = A; }
                impl<T> Key<Vec<B>> for T { type Value = B; }
                """);
    String value = "<T as Key<Vec<u8>>>::Value";
    Term goal =
        file.parseGoal("forall<T> { if (%s: Show) { Vec<Vec<%1$s>>: Show } }".formatted(value));
    List<Declaration> all = file.program().declarations();
    Options options = Options.DEFAULT.withLimits(Limits.DEFAULT.withWork(4));
    try (Solver edited = Solver.of(Program.of(all.init()), options)) {
      edited.solve(goal);
      edited.edit(Edit.add(all.last()));
      assertThat(edited.solve(goal))
          .isEqualTo(Solver.of(file.program(), options).solve(goal))
          .hasToString("yes");
    }
  }

  @Test
  void aProjectionThatNoGoalMeetsIsNotLookedInto() {
    ChalkFile file = ChalkFile.parse(ITEMS + "trait Other {}");
    ArrayList<String> asked = new ArrayList<>();
    Host host =
        new ForwardingHost() {
          @Override
          public Host delegate() {
            return file.program();
          }

          @Override
          public CompletionStage<Impls> impls(Trait name) {
            asked.add(name.name());
            return delegate().impls(name);
          }
        };
    Solver.of(host)
        .solve(file.parseGoal("forall<T> { if (<T as Iter>::Item: Show) { A: Other } }"));
    assertThat(asked).containsExactly("Other");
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
