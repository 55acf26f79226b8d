package dev.rondo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.Answer;
import dev.rondo.fuzz.Subject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FuzzCommandTest {
  private static final String PROGRAM =
      "trait Key {} impl Key for u8 {} goal { exists<T> { T: Key } }";

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private int run(String input, String line) {
    var in = new ByteArrayInputStream(input.getBytes(UTF_8));
    return Main.run(new Terminal(in, out, err, false), line.split(" ", -1));
  }

  @Test
  void aFileWithoutADifferenceIsOneLine() {
    assertThat(run(PROGRAM, "fuzz - --schedules 20")).isEqualTo(Status.OK);
    assertThat(out.toString(UTF_8))
        .isEqualTo("-: 1 goal, 20 schedules, no difference at work limit 4000\n");
  }

  @Test
  void aWorkLimitThatIsGivenIsKept() {
    assertThat(run(PROGRAM, "fuzz - --schedules 2 --work-limit 250000")).isEqualTo(Status.OK);
    assertThat(out.toString(UTF_8)).isEqualTo("-: 1 goal, 2 schedules, no difference\n");
  }

  @Test
  void theWorkLimitIsNotLoweredBelowWhatAnAnswerNeeds() {
    String tree =
        """
        trait Tree<N> {} impl<T> Tree<()> for T {}
        impl<T, N> Tree<[N]> for T where [T]: Tree<N>, (T,): Tree<N> {}
        goal { u8: Tree<[[[[[[[[[[[[()]]]]]]]]]]]]> }
        """;
    assertThat(run(tree, "fuzz - --schedules 1")).isEqualTo(Status.OK);
    assertThat(out.toString(UTF_8)).endsWith("at work limit 16000\n");
  }

  @Test
  void theCommandOfAReportRuns() {
    String line =
        "fuzz - --only lifo,quantum=1,cache=0 --size-limit 3 --work-limit 5 --fixpoint-limit 1";
    assertThat(run(PROGRAM, line)).isEqualTo(Status.OK);
    assertThat(out.toString(UTF_8)).isEqualTo("-: 1 goal, 1 schedule, no difference\n");
  }

  private int run(Terminal terminal, Subject subject, String... args) {
    FuzzCommand fuzz = new FuzzCommand(terminal);
    fuzz.subject = subject;
    RootCommand root = new RootCommand(terminal);
    root.add(fuzz.syntax);
    int status = root.execute(args);
    terminal.finish();
    return status;
  }

  @Test
  void aDifferenceLeavesAProgramAndATraceWithCommandsThatRun(@TempDir Path saved) {
    Subject firstAnswerOnly =
        solver -> {
          AtomicReference<Answer> first = new AtomicReference<>();
          return goal -> first.updateAndGet(it -> it != null ? it : solver.solve(goal));
        };
    var in = new ByteArrayInputStream((PROGRAM + " goal { u16: Key }").getBytes(UTF_8));
    Terminal terminal = new Terminal(in, out, err, false);
    assertThat(run(terminal, firstAnswerOnly, "fuzz", "-", "--save-to", saved.toString()))
        .isEqualTo(Status.FAULT);

    List<String> commands =
        out.toString(UTF_8).lines().filter(it -> it.startsWith("rondo ")).toList();
    assertThat(out.toString(UTF_8)).startsWith("-: an answer differs\ngoal:");
    assertThat(commands).hasSize(2);
    for (String command : commands) {
      assertThat(run("", command.substring("rondo ".length()))).as(command).isEqualTo(Status.OK);
    }
  }

  @Test
  void aTerminalShowsWhichScheduleIsBeingTried() {
    Terminal terminal =
        new Terminal(new ByteArrayInputStream(PROGRAM.getBytes(UTF_8)), out, err, true);
    Subject slow =
        solver -> {
          terminal.tick();
          return solver::solve;
        };
    assertThat(run(terminal, slow, "fuzz", "-", "--schedules", "9")).isEqualTo(Status.OK);
    assertThat(err.toString(UTF_8)).contains("-: schedule 8 of 9", "-: schedule 9 of 9");
  }

  @Test
  void aFileWithoutGoalsSaysSo() {
    assertThat(run("trait Key {}", "fuzz -")).isEqualTo(Status.OK);
    assertThat(out.toString(UTF_8)).contains("no goals to try");
  }

  @Test
  void aBadFileDoesNotStopTheOthers() {
    assertThat(run(PROGRAM, "fuzz no-such-file.chalk -")).isEqualTo(Status.UNUSABLE);
    assertThat(out.toString(UTF_8)).contains("100 schedules, no difference");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--schedules 0         | --schedules must be at least 1",
        "--only lilo           | unknown policy `lilo`; expected one of fair",
        "--only fair,speed=1   | unknown setting `speed`; expected one of seed",
        "--only fair,strategy=x | unknown strategy `x`; expected one of topmost",
        "--only fair,quantum   | expected `quantum=` and a number",
        "--only fair,quantum=0 | `quantum` must be from 1 to",
      })
  void misuseIsNamed(String options, String message) {
    assertThat(run(PROGRAM, "fuzz - " + options)).isEqualTo(Status.UNUSABLE);
    assertThat(err.toString(UTF_8)).contains(message);
  }
}
