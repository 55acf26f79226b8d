package dev.rondo.trace;

import static dev.rondo.trace.Traces.FINE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.syntax.ChalkFile;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class TraceFileTest {
  @TempDir Path folder;

  private final ChalkFile program = ChalkFile.parse(Traces.PROGRAM);

  @ParameterizedTest
  @ValueSource(strings = {"t.jsonl", "t.jsonl.gz"})
  void aTraceThatIsCutShortOpensUpToItsLastWholeEvent(String name) throws IOException {
    Path file = Traces.record(folder.resolve(name), FINE);
    byte[] whole = Files.readAllBytes(file);
    assertThat(whole[0]).isEqualTo((byte) (name.endsWith(".gz") ? 0x1f : '{'));
    long events = 0;
    for (int length = 700; length < whole.length - 40; length += whole.length / 60) {
      Files.write(file, Arrays.copyOf(whole, length));
      Replay replay = Replay.of(file);
      assertThat(replay.divergence()).as("at %d bytes", length).isNull();
      assertThat(replay.cutShort()).isTrue();
      assertThat(replay.events()).isGreaterThanOrEqualTo(events);
      events = replay.events();
    }
    assertThat(events).isGreaterThan(300);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "poll"     | "job"       | "jo"        | the field `job` is missing
          "poll"     | "job":      | "job":"",": | the trace is damaged
          "poll"     | "job":0     | "job":"0"   | expected a whole number for `job`
          "poll"     | "poll"      | "pole"      | unknown kind `pole`
          "request"  | "goal":     | "goal":99   | goal 990 has not been defined
          "request"  | opened      | ajar        | unknown word `ajar`
          "term"     | "id":       | "id":5      | expected the id 0
          "header"   | "version":1 | "version":2 | has version 2, and this Rondo reads up to 1
          "header"   | "size":8    | "size":0    | the size limit must be
          "header"   | header      | hello       | not a Rondo trace
          """)
  void damageIsReportedWithItsLineAndCause(String line, String from, String to, String cause)
      throws IOException {
    Path file = Traces.record(folder.resolve("t.jsonl"), FINE);
    int number = Traces.alter(file, "\"e\":" + line, it -> it.replace(from, to));
    assertThatThrownBy(() -> Replay.of(file))
        .isInstanceOf(TraceException.class)
        .hasMessageStartingWith(file + ":" + number + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void noChangedDigitGivesAnythingButAVerdictOrAMessage() throws IOException {
    Path file = folder.resolve("t.jsonl");
    try (Solver solver = Solver.of(program.program(), FINE)) {
      program.goals().take(3).forEach(goal -> solver.solve(goal.term()));
      try (Recording recording = Recording.start(solver, file)) {
        program.goals().forEach(goal -> solver.solve(goal.term()));
      }
    }
    String text = Files.readString(file).replaceAll("\"(at|nanos)\":\\d+", "\"$1\":0");
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < Integer.getInteger("rondo.damage", 100); i++) {
      StringBuilder damaged = new StringBuilder(text);
      int at;
      do {
        at = 300 + random.nextInt(text.length() - 300);
      } while (!Character.isDigit(text.charAt(at)));
      damaged.setCharAt(at, (char) ('0' + random.nextInt(10)));
      Files.writeString(file, damaged);
      try {
        Replay.of(file);
        Replay.under(file, UnaryOperator.identity());
        Problem.read(file).toChalk();
      } catch (TraceException expected) {
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  @Test
  void windowsLinesAMarkAndBlankLinesAreFine() throws IOException {
    Path file = Traces.record(folder.resolve("t.jsonl"), FINE);
    Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n\r\n"));
    assertThat(Replay.of(file)).matches(it -> it.agrees() && it.answers() == 6 && !it.cutShort());
  }

  @Test
  void whatIsNoTraceIsRefused() throws IOException {
    assertThatThrownBy(() -> Replay.of(folder)).hasMessageEndingWith("a directory, not a file");
    assertThatThrownBy(() -> Replay.of(folder.resolve("x"))).hasMessageContaining("no such file");
    Path empty = Files.createFile(folder.resolve("empty"));
    assertThatThrownBy(() -> Replay.of(empty)).hasMessageEndingWith("the file is empty");
    Path zipped = Traces.record(folder.resolve("t.gz"), FINE);
    byte[] bytes = Files.readAllBytes(zipped);
    bytes[bytes.length - 6] ^= 1;
    Files.write(zipped, bytes);
    assertThatThrownBy(() -> Replay.of(zipped)).hasMessageContaining("damaged gzip data");
  }

  @Test
  void eventsReachTheFileWhileTheRunGoesOn() throws IOException, InterruptedException {
    Path file = folder.resolve("t.jsonl.gz");
    try (Solver solver = Solver.of(program.program());
        Recording recording = Recording.start(solver, file)) {
      solver.solve(program.goals().head().term());
      while (Files.size(file) < 400 || Replay.of(file).answers() == 0) {
        Thread.sleep(5);
      }
      assertThat(Replay.of(file).cutShort()).isTrue();
    }
    assertThat(Replay.of(file).cutShort()).isFalse();
  }

  @Test
  void anExistingFileSurvivesARecordingThatFails() throws IOException {
    Path file = Files.writeString(folder.resolve("t.jsonl"), "precious");
    try (Solver solver = Solver.of(program.program())) {
      Recording failing =
          Recording.start(
              solver,
              file,
              event -> {
                if (event instanceof Event.Answered) {
                  throw new IllegalStateException("full");
                }
              });
      assertThat(solver.solve(program.goals().head().term()).isYes()).isTrue();
      assertThatThrownBy(failing::close).hasMessage("full");
      failing.close();
      Recording.start(solver, file).discard();
    }
    assertThat(file).hasContent("precious");
    assertThat(folder.toFile().list()).containsExactly("t.jsonl");
  }

  @Test
  void aTermMayBeDeeperThanTheStackAndSharedThroughout() {
    Path file = folder.resolve("t.jsonl");
    Term type = Types.STR;
    for (int i = 0; i < 70_000; i++) {
      type = Types.tuple(type, type);
    }
    try (Solver solver = Solver.of(program.program(), Options.DEFAULT);
        Recording recording = Recording.start(solver, file)) {
      assertThat(solver.solve(program.parseGoal("u8: Show").withArgs(type)).isOverflow()).isTrue();
    }
    Event ask = Traces.eventsOf(file).stream().filter(Event.Ask.class::isInstance).toList().get(0);
    assertThat(((Event.Ask) ask).goal().arg(0) == type).isTrue();
  }

  @Test
  void numbersStartAgainSoThatMemoryIsBounded() throws IOException {
    Path file = folder.resolve("t.jsonl");
    Term goal = program.parseGoal("Vec<u8>: Show");
    try (Solver solver = Solver.of(program.program(), Options.DEFAULT);
        Recording recording = Recording.start(solver, file)) {
      for (int i = 0; i < Numbering.MOST_REMEMBERED; i += 1000) {
        Term[] parts = new Term[1000];
        int from = i;
        Arrays.setAll(parts, part -> Types.constant(from + part));
        solver.solve(goal.withArgs(Types.tuple(parts)));
      }
      solver.solve(goal.withArgs(Types.slice(Types.STR)));
      List.of(goal, goal).forEach(solver::solve);
    }
    assertThat(Files.readAllLines(file).contains("{\"e\":\"forget\"}")).isTrue();
    assertThat(Replay.of(file).divergence()).isNull();
  }
}
