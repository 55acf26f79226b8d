package dev.rondo.trace.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Solver;
import dev.rondo.program.Edit;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Term;
import dev.rondo.trace.Recording;
import dev.rondo.trace.history.Frame;
import dev.rondo.trace.history.History;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlameTest {
  private static final String PROGRAM =
      """
      struct A; struct B; struct Box<T>(T);
      trait Two {} impl Two for A {} impl Two for B {} impl<T: Two> Wrap for Box<T> {} trait Wrap {}
      trait Loop {} impl Loop for A where B: Loop {} impl Loop for B where A: Loop {}
      trait Grow {} impl<T> Grow for T where Box<T>: Grow {}
      #[auto] trait Send {} impl !Send for B {} struct List { next: Box<List>, last: Box<B> }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Box<u32>: Wrap             | u32: Two | no impl
          exists<T> { Box<T>: Wrap } | _0: Two  | 2 candidates match
          A: Loop                    | A: Loop  | only by assuming it
          not { A: Two }             | not { A: | inside it holds
          A: Grow                    | Box<Box< | size limit
          List: Send                 | B: Send  | a negative impl
          exists<T> { T: Send }      | _0: Send | too little is known
          """)
  void aGoalAskedTwiceHasOneRootCause(
      String goal, String cause, String reason, @TempDir Path directory) {
    String program = PROGRAM + "goal { A: Two }" + ("goal { " + goal + " }").repeat(2);
    History history = History.read(Traces.record(directory, "a.chalk", program, Traces.STEPWISE));
    assertThat(
            Blame.rootCauses(history.frames().stream().filter(Frame::isQuery).toList()).entrySet())
        .singleElement()
        .satisfies(found -> {
          assertThat(found.getKey().text()).startsWith(cause);
          assertThat(found.getValue()).contains(reason);
        });
  }

  @Test
  void aNegativeImplIsBlamedOnlyUntilItIsRemoved(@TempDir Path directory) {
    ChalkFile file =
        ChalkFile.parse("struct A; struct B; trait Tr {} impl !Tr for A {} impl !Tr for B {}");
    Term before = file.parseGoal("A: Tr");
    var impls = file.program().impls(before.trait()).toCompletableFuture().join().known();
    Path trace = directory.resolve("edited.jsonl");
    try (Solver solver = Solver.of(file.program());
        var _ = Recording.start(solver, trace)) {
      solver.solve(before);
      solver.edit(Edit.remove(impls.get(0), impls.get(1)));
      solver.solve(file.parseGoal("B: Tr"));
    }
    assertThat(History.read(trace).frames().stream().filter(Frame::isDenied).map(Frame::text))
        .containsExactly("A: Tr");
  }
}
