package dev.rondo.trace.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rondo.trace.Event;
import dev.rondo.trace.Traces;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DebuggerTest {
  private static final String[] STATE = {"where all", "queue", "whiteboard", "waits"};

  private final List<String> printed = new ArrayList<>();
  private List<Event> events;
  private Debugger debugger;

  @BeforeEach
  void open(@TempDir Path folder) {
    Path file = Traces.record(folder.resolve("t.jsonl"), Traces.under("fifo", 0));
    events = Traces.eventsOf(file);
    debugger = new Debugger(file, printed::add);
  }

  @Test
  void steppingBackShowsWhatSteppingForwardDid() {
    List<String> seen = new ArrayList<>();
    for (long left = count(Event.Poll.class); left >= 0; left--) {
      seen.add(run(STATE));
      run("step");
    }
    assertThat(run("where")).startsWith("At the end.");
    for (int at = seen.size() - 1; at >= 0; at--) {
      run("reverse-step");
      assertThat(run(STATE)).isEqualTo(seen.get(at));
    }
    assertThat(run("where")).isEqualTo("At the start.");
  }

  /** The solver counted the runnable jobs itself, at the start of each round. */
  @Test
  void theQueueAtTheEndOfARoundIsWhatTheNextStartsWith() {
    List<Event.Round> rounds =
        events.stream().filter(Event.Round.class::isInstance).map(Event.Round.class::cast).toList();
    for (int next = 1; next < rounds.size(); next++) {
      assertThat(run("round")).contains(", round " + next + ",");
      if (rounds.get(next).round() > 1) {
        assertThat(run("queue")).contains(": " + rounds.get(next).runnable() + " runnable");
      }
    }
    String third = run("goto 3");
    run("round 4");
    assertThat(run("reverse-round 4")).isEqualTo(third);
  }

  @Test
  void aGoalBreakpointStopsInBothDirections() {
    run("break goal Vec<*>: Grow");
    String first = run("continue");
    assertThat(first).startsWith("breakpoint 1: run 4: `u8: Grow` requests `Vec<u8>: Grow`");
    assertThat(run("whiteboard")).contains("`Vec<u8>: Grow`, for `u8: Grow`");
    assertThat(run("waits")).contains("by impl T: Grow (p.chalk:10:1)\n    -> `Vec<u8>: Grow`");
    assertThat(run("queue")).containsPattern("4\\.\\d+ +mandatory +0 +`Vec<u8>: Grow` by impl");
    assertThat(run("continue")).contains("requests `Vec<Vec<u8>>: Grow`");
    assertThat(run("reverse-continue")).isEqualTo(first);
    assertThat(run("delete 1", "continue")).startsWith("At the end.");
  }

  @Test
  void anOverflowIsABreakpoint() {
    run("break overflow");
    assertThat(run("continue")).containsPattern("^breakpoint 1: .*Grow` is maybe\\(size\\)");
  }

  @Test
  void whyFollowsACancellationToItsCertificate() {
    run("break cancel");
    assertThat(run("continue")).startsWith("breakpoint 1: run 0: `Vec<u8>: Show` cancels impl");
    assertThat(run("why"))
        .contains("was cancelled at poll", "because nobody waited for `Vec<")
        .contains("did not need impl Vec<T>: Show (p.chalk:6:1): impl Vec<T>: Show (p.chalk:5:1)")
        .contains("drain");
  }

  @Test
  void whyFindsTheSiblingThatFailedAndTheCycle() {
    run("goto query 2");
    assertThat(run("why Vec<Vec<Vec<Vec<bool>>>>: Slow"))
        .contains("failed, since `bool: Never` is no", "has drained");
    run("goto query 3");
    assertThat(run("why Ptr: Send")).contains("because it waited in a cycle");
  }

  @Test
  void whyFollowsAWaitToTheJobThatCanRun() {
    run("break goal Vec<Vec<Vec<u8>>>: Grow", "continue");
    assertThat(run("why 4.1"))
        .contains("polls for `Vec<u8>: Grow`")
        .containsPattern("`Vec<Vec<Vec<u8>>>: Grow` needs job 4.\\d+, which has been runnable");
  }

  @Test
  void aCommandThatCannotBeDoneSaysWhy() {
    for (String line :
        List.of(
            "jump", "step x", "goto", "goto 9999", "goto query 6", "delete 3", "why", "why 7.7")) {
      assertThatIllegalArgumentException().as(line).isThrownBy(() -> debugger.execute(line));
    }
    assertThat(debugger.execute("  # a comment")).isTrue();
    assertThat(debugger.execute("quit")).isFalse();
  }

  private long count(Class<?> kind) {
    return events.stream().filter(kind::isInstance).count();
  }

  private String run(String... lines) {
    printed.clear();
    List.of(lines).forEach(debugger::execute);
    return String.join("\n", printed);
  }
}
