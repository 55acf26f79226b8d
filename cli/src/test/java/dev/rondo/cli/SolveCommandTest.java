package dev.rondo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
  private static final String PROGRAM =
      """
      struct Vec<T>; trait Clone {} impl Clone for u8 {} impl<T: Clone> Clone for Vec<T> {}
      goal { exists<T> { T = Vec<u8>, T: Clone } }
      goal { Vec<str>: Clone }
      goal { exists<T> { Vec<T>: Clone } }
      """;

  @TempDir Path folder;

  private static Outcome solve(String program, String options) {
    return Outcome.withInput(program, ("solve - " + options).split(" ", 0));
  }

  @Test
  void answersAreReadableByDefault() {
    String expected =
        """
        -:2: exists<T> { T = Vec<u8>, T: Clone }
          yes: T = Vec<u8>
        -:3: Vec<str>: Clone
          no
        -:4: exists<T> { Vec<T>: Clone }
          maybe(ambiguous): T = _0
        """;
    assertThat(solve(PROGRAM, "")).isEqualTo(new Outcome(0, expected, ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "--policy random --seed 3 --quantum 1 --no-cache", "--workers 1 --timeout 60"})
  void jsonHasALineForEachGoalWhateverTheSchedule(String options) {
    String expected =
        """
        {"file":"-","goal":0,"answer":"yes","bindings":{"T":"Vec<u8>"},"residual":[],"causes":[]}
        {"file":"-","goal":1,"answer":"no","bindings":{},"residual":[],"causes":[]}
        {"file":"-","goal":2,"answer":"maybe","bindings":{"T":"_0"},"residual":[],\
        "causes":["ambiguous"]}
        """;
    assertThat(solve(PROGRAM, "--json " + options)).isEqualTo(new Outcome(0, expected, ""));
  }

  @Test
  void givenGoalsReplaceThoseOfTheFile() {
    assertThat(solve(PROGRAM, "--goal u8:Clone --goal str:Clone").out())
        .isEqualTo("-: u8: Clone\n  yes\n-: str: Clone\n  no\n");
  }

  @Test
  void anErrorInAGivenGoalPointsIntoIt() {
    Outcome outcome = solve(PROGRAM, "--goal u8:Clone --goal u8:Clnoe");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("<goal 2>:1:4", "did you mean `Clone`?");
  }

  @Test
  void aBadFileStopsNoOther() throws IOException {
    String bad = Files.writeString(folder.resolve("a\"b"), "\n\ntrait A = B;").toString();
    Outcome outcome = Outcome.withInput(PROGRAM, "solve", "--json", bad, "@absent", "-");
    assertThat(outcome.status()).isEqualTo(2);
    List<String> lines = outcome.out().lines().toList();
    assertThat(lines).hasSize(5);
    assertThat(lines.get(0))
        .endsWith(
            "a\\\"b\",\"error\":{\"kind\":\"syntax\",\"line\":3,\"column\":9,"
                + "\"message\":\"expected `{` or `where`, found `=`\"}}");
    assertThat(lines.get(1)).startsWith("{\"file\":\"@absent\",\"error\":{\"kind\":\"io\"");
  }

  @Test
  void repeatingPrintsTheAnswersOnceAndEachTime() {
    Outcome outcome = solve(PROGRAM, "--repeat 3");
    assertThat(outcome.out()).isEqualTo(solve(PROGRAM, "").out());
    assertThat(outcome.err()).matches("(solve_ms=\\d+\\.\\d+\n){3}");
  }

  @Test
  void statsGoToStandardError() {
    Outcome outcome = solve(PROGRAM, "--stats");
    assertThat(outcome.out()).isEqualTo(solve(PROGRAM, "").out());
    assertThat(outcome.err()).startsWith("-: goals=3 ");
  }

  @Test
  void aLimitThatIsReachedIsNamed() {
    String goal = " --goal Vec<Vec<Vec<Vec<Vec<u8>>>>>:Clone";
    assertThat(solve(PROGRAM, "--size-limit 3" + goal).out())
        .contains("maybe(size)", "--size-limit");
    assertThat(solve(PROGRAM, "--work-limit 2" + goal).out())
        .contains("maybe(work)", "--work-limit");
  }

  @Test
  void aGoalThatTimesOutStopsNoOther() {
    String exploding =
        "struct L<T>; struct R<T>; trait A {} impl<T> A for T where L<T>: A, R<T>: A {}"
            + "goal { u8: A } goal { u8 = u8 }";
    Outcome outcome = solve(exploding, "--json --timeout 0.5 --work-limit 2000000000");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out())
        .contains("\"goal\":0,\"error\":{\"kind\":\"limit\"", "\"goal\":1,\"answer\":\"yes\"");
  }

  @ParameterizedTest
  @CsvSource({
    "--policy best, fifo",
    "--quantum 0, at least 1",
    "--repeat 0, at least 1",
    "--timeout 0, more than 0",
    "--timeout NaN, more than 0",
    "--size-limit 0, from 1 to",
    "--seed x, --seed",
    "--jsno, --json"
  })
  void aBadOptionIsExplained(String options, String explanation) {
    Outcome outcome = solve(PROGRAM, options);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains(explanation, "rondo solve --help");
  }

  @Test
  void helpListsCommandsAndOptions() {
    assertThat(Outcome.of("--help").out()).contains("solve");
    assertThat(Outcome.of("solve", "--help").out()).contains("--work-limit", "250000");
    assertThat(Outcome.of().status()).isEqualTo(2);
    assertThat(Outcome.of("slove").err()).contains("solve?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"arithmetic", "collections", "generics", "threads"})
  void theExamplesGetTheAnswersInTheirComments(String name) throws IOException {
    Path path = Path.of("..", "examples", name + ".chalk");
    List<String> source = Files.readAllLines(path);
    List<String> expected =
        IntStream.range(1, source.size())
            .filter(i -> source.get(i).startsWith("goal"))
            .mapToObj(i -> source.get(i - 1).replace("// ", "  "))
            .toList();
    assertThat(Outcome.of("solve", path.toString()).out().lines().filter(it -> it.startsWith(" ")))
        .isNotEmpty()
        .containsExactlyElementsOf(expected);
  }
}
