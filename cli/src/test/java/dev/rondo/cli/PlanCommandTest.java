package dev.rondo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.trace.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanCommandTest {
  private static final String PROGRAM = "../examples/server.chalk";

  @TempDir Path directory;

  private String path(String name) {
    return directory.resolve(name).toString();
  }

  private String write(String name, String text) throws IOException {
    return Files.writeString(directory.resolve(name), text).toString();
  }

  private Outcome plan(String... options) {
    return Outcome.of(
        Stream.concat(Stream.of("plan", path("run.jsonl")), Stream.of(options))
            .toArray(String[]::new));
  }

  @BeforeEach
  void record() {
    assertThat(Outcome.of("solve", PROGRAM, "--trace", path("run.jsonl")).status()).isZero();
  }

  @Test
  void printsTheForecast() throws IOException {
    String machines = write("m.hes", "fast np=2 sp=2000 resources=db\nslow sp=1\n");
    Outcome outcome =
        plan("--machines", machines, "--select", "anneal", "--pin", "Send@db", "--baseline", "10");
    assertThat(outcome.out())
        .contains("on 2 processors", "predicted time", "lower bound", "speed-up", "utilisation")
        .contains("left out: slow", "at " + PROGRAM + ":", "1     10.000 ms   1.00");
    assertThat(plan("--cores", "1", "--baseline", "10", "--json").out())
        .hasLineCount(1)
        .contains("\"makespan_ms\":10.0,\"lower_bound_ms\":10.0,");
  }

  @Test
  void aSavedPlanOrdersTheGoalsAndKeepsTheAnswers() throws IOException {
    assertThat(plan("--cores", "2", "-o", path("p.json"), "-o", path("p.html")).status()).isZero();
    assertThat(directory.resolve("p.html")).content().startsWith("<!doctype html>");
    for (String program : List.of(PROGRAM, "../examples/collections.chalk")) {
      assertThat(Outcome.of("solve", program, "--plan", path("p.json")))
          .isEqualTo(Outcome.of("solve", program));
    }
    String last = "Vec<Option<Template>>: Loggable";
    write("p.json", "{\"rondo_plan\":1,\"processors\":[{\"goals\":[\"" + last + "\"]}]}");
    Outcome.of("solve", PROGRAM, "--plan", path("p.json"), "--trace", path("steered.jsonl"));
    assertThat(Problem.read(directory.resolve("steered.jsonl")).latest().queries().head().goal())
        .hasToString(last);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --json                       | give either --machines FILE or --cores N
          --cores 0                    | 1 to 4096 processors
          --machines none.hes          | none.hes: cannot be read
          --cores 2 --algorithm best   | --algorithm must be one of [level, dynamic-level,
          --cores 2 --pin Send@gpu     | pin `Send@gpu` is impossible
          --cores 2 --together Missing | pin `Missing` together is impossible
          --cores 2 --baseline NaN     | a baseline must be a positive time
          """)
  void badOptionsAreNamedAndDestroyNothing(String options, String message) throws IOException {
    Outcome outcome = plan((options + " -o " + write("old.html", "old")).split(" ", 0));
    assertThat(outcome.status()).isEqualTo(Status.UNUSABLE);
    assertThat(outcome.err()).contains(message);
    assertThat(directory.resolve("old.html")).hasContent("old");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          []                                            | it is not a JSON object
          {"e":"header"}                                | it has no `rondo_plan`
          {"a":[}                                       | Unexpected close marker
          {"rondo_plan":2}                              | its version is not 1
          {"rondo_plan":1,"processors":[{"goals":[1]}]} | a goal is not a string
          {"rondo_plan":1,"processors":[{"goals":["a    | it is cut short
          """)
  void aDamagedPlanGetsItsLineAndCause(String text, String cause) throws IOException {
    Outcome outcome = Outcome.of("solve", PROGRAM, "--plan", write("p.json", "\n" + text));
    assertThat(outcome.status()).isEqualTo(Status.UNUSABLE);
    assertThat(outcome.err())
        .contains("p.json:2: cannot read this plan: " + cause)
        .doesNotContain("[Source");
  }

  @Test
  void aDirectoryIsNoReadablePlan() {
    Outcome outcome = Outcome.of("solve", PROGRAM, "--plan", directory.toString());
    assertThat(outcome.status()).isEqualTo(Status.UNUSABLE);
    assertThat(outcome.err()).startsWith("error: " + directory + ": cannot be read: ");
  }

  @Test
  void viewAndExportWriteTheirFilesButNeverOverTheTrace() {
    String trace = path("run.jsonl");
    assertThat(Outcome.of("trace", "view", trace, "-o", path("run.html")).status()).isZero();
    assertThat(directory.resolve("run.html")).content().contains("Proof tree");
    assertThat(Outcome.of("trace", "export", trace, "--format", "perfetto").out())
        .contains("\"traceEvents\"");
    assertThat(Outcome.of("trace", "view", trace, "-o", trace).err()).contains("would replace");
    assertThat(plan("--cores", "2", "-o", trace).err()).contains("would replace");
  }
}
