package dev.rondo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceCommandTest {
  private static final String PROGRAM =
      """
      trait Show {} trait Grow {} trait Unused {} struct Vec<T> {} struct Café {}
      impl Show for u8 {} impl Show for Café {} impl Unused for u8 {}
      impl<T> Show for Vec<T> where T: Show {}
      impl<T> Grow for T where Vec<T>: Grow, T: Show {}
      goal { Vec<Vec<Café>>: Show, Vec<Vec<u8>>: Show }
      goal { u8: Grow }
      goal { Vec<bool>: Show }
      """;

  @TempDir Path folder;

  @Test
  void tracingChangesNoOutputAndTheTraceReplays() {
    Outcome plain = Outcome.withInput(PROGRAM, "solve", "-", "--workers", "2");
    String trace = file("t.jsonl.gz");
    assertThat(Outcome.withInput(PROGRAM, "solve", "-", "--workers", "2", "--trace", trace))
        .isEqualTo(plain);
    Outcome replay = Outcome.of("trace", "replay", trace);
    assertThat(replay.status()).isZero();
    assertThat(replay.out()).containsPattern("the replay agrees \\(\\d+ events, 3 answers\\)");
    assertThat(Outcome.of("trace", "replay", trace, "--policy", "lifo", "--quantum", "1"))
        .isEqualTo(new Outcome(0, trace + ": the replay agrees (3 answers)\n", ""));
  }

  @Test
  void aDivergenceIsStatusOneAndAnUnusableTraceTwo() throws IOException {
    String trace = tampered();
    Outcome diverged = Outcome.of("trace", "replay", trace);
    assertThat(diverged.status()).isOne();
    assertThat(diverged.out()).endsWith("  recorded: query 2 is yes\n  replayed: query 2 is no\n");
    Files.writeString(Path.of(trace), "struct A {}");
    for (String command : new String[] {"replay", "debug", "shrink"}) {
      assertThat(Outcome.of("trace", command, trace))
          .isEqualTo(
              new Outcome(
                  2, "", "error: " + trace + ":1: this is not a Rondo trace: it has no header\n"));
    }
  }

  @Test
  void everyCommandSaysThatATraceWasCutShort() throws IOException {
    String trace = record("t.jsonl");
    String whole = Files.readString(Path.of(trace));
    Files.writeString(Path.of(trace), whole.substring(0, whole.length() - 100));
    for (String command : new String[] {"replay", "debug", "shrink", "export --format chalk"}) {
      Outcome outcome = Outcome.of(join(("trace " + command).split(" "), trace));
      assertThat(outcome.status()).as(command).isZero();
      assertThat(outcome.err()).startsWith("note: " + trace + " was cut short");
    }
  }

  @Test
  void theDebuggerTakesAScript() {
    Outcome outcome =
        Outcome.withInput(
            "break overflow\r\ncontinue\r\n\r\nfly\r\nquit\r\nstep", "trace", "debug", record("t"));
    assertThat(outcome.out())
        .contains("(rondo) continue\nbreakpoint 1: run 1: ")
        .endsWith("(rondo) quit\n");
    assertThat(outcome.err()).isEqualTo("error: line 4: unknown command `fly`; try `help`\n");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void diffShowsWhereSchedulesPartAndWhichAnswersDiffer() throws IOException {
    String fifo = record("fifo", "--policy", "fifo", "--quantum", "1");
    String lifo = record("lifo", "--policy", "lifo", "--quantum", "1");
    assertThat(Outcome.of("trace", "diff", fifo, fifo).out()).contains("schedules are the same");
    Outcome parted = Outcome.of("trace", "diff", fifo, lifo);
    assertThat(parted.status()).isZero();
    assertThat(parted.out())
        .containsPattern(
            "part after \\d+ polls:\n.*fifo:\\d+: polls job 0.*\n.*lifo:\\d+: polls job")
        .endsWith("The answers agree, on 3 goals.\n");
    Outcome differing = Outcome.of("trace", "diff", fifo, tampered());
    assertThat(differing.status()).isOne();
    assertThat(differing.out()).contains("differ, on 1 of 3 goals:\n  Vec<bool>: Show\n");
  }

  @Test
  void shrinkKeepsAnOverflowAndDropsTheRest() {
    String trace = record("t", "--policy", "random", "--quantum", "1", "--workers", "2");
    Outcome least = Outcome.of("trace", "shrink", trace, "--overflow", "-o", file("least.jsonl"));
    assertThat(least.out())
        .isEqualTo(
            """
            // Solve with --size-limit 6 --work-limit 250000 --fixpoint-limit 64
            trait Grow {}
            struct Vec<P0> {}
            impl<T> Grow for T where Vec<T>: Grow {}
            goal { u8: Grow } // maybe(size)
            """);
    assertThat(least.err()).endsWith("3 declarations and 1 goal, under the schedule fair\n");
    assertThat(Outcome.of("trace", "replay", file("least.jsonl")).out()).endsWith("1 answer)\n");
  }

  @Test
  void shrinkKeepsAnAnswerOrAMismatch() throws IOException {
    assertThat(Outcome.of("trace", "shrink", record("t"), "--answer", "yes").out())
        .contains("// yes")
        .doesNotContain("Grow");
    assertThat(Outcome.of("trace", "shrink", tampered()).err())
        .startsWith("kept: `Vec<bool>: Show` is no, where the trace has yes");
    Outcome none = Outcome.of("trace", "shrink", record("t"), "--mismatch");
    assertThat(none.status()).isEqualTo(2);
    assertThat(none.err()).contains("no query has an answer that a plain solver does not give");
  }

  @Test
  void anExportIsAProgramWithTheSameAnswers() {
    String program = file("out.chalk");
    Outcome.of("trace", "export", record("t"), "--format", "chalk", "-o", program);
    assertThat(
            Outcome.of("solve", program, "--json", "--size-limit", "6").out().replace(program, "-"))
        .isEqualTo(Outcome.withInput(PROGRAM, "solve", "-", "--json", "--size-limit", "6").out());
  }

  @Test
  void noFailureDestroysAFile() throws IOException {
    Path kept = Files.writeString(folder.resolve("kept"), PROGRAM);
    String name = kept.toString();
    String trace = record("t");
    Stream.of(
            Outcome.withInput("trait {", "solve", "-", "--trace", name),
            Outcome.of("solve", name, "--trace", name),
            Outcome.of("solve", name, name, "--trace", trace),
            Outcome.of("solve", name, "--trace", file("missing/t")),
            Outcome.of("trace", "export", file("missing"), "--format", "chalk", "-o", name),
            Outcome.of("trace", "export", trace, "--format", "chalk", "-o", trace),
            Outcome.of("trace", "shrink", trace, "--answer", "perhaps", "-o", name))
        .forEach(outcome -> assertThat(outcome.status()).as(outcome.err()).isEqualTo(2));
    assertThat(Files.readString(kept)).isEqualTo(PROGRAM);
    assertThat(Outcome.of("trace", "replay", trace).status()).isZero();
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("kept", "t");
  }

  @Test
  void statsNameTheCostliestGoalAndImpl() {
    assertThat(Outcome.withInput(PROGRAM, "solve", "-", "--stats", "--goal", "u8: Grow").err())
        .containsPattern("costliest goals.*\n.* `u8: Grow`\n")
        .containsPattern(" 1024  impl T: Grow \\(-:4:1\\)");
  }

  private String tampered() throws IOException {
    Path trace = Path.of(record("tampered"));
    String answer = "\"answer\":{\"verdict\":";
    Files.writeString(
        trace, Files.readString(trace).replace(answer + "\"no\"", answer + "\"yes\""));
    return trace.toString();
  }

  private String record(String name, String... options) {
    String[] args = join(options, "--size-limit", "6", "--trace", file(name));
    assertThat(Outcome.withInput(PROGRAM, join(new String[] {"solve", "-"}, args)).status())
        .isZero();
    return file(name);
  }

  private String file(String name) {
    return folder.resolve(name).toString();
  }

  private static String[] join(String[] first, String... rest) {
    return Stream.concat(Stream.of(first), Stream.of(rest)).toArray(String[]::new);
  }
}
