package dev.rondo.trace.debug;

import dev.rondo.trace.Event;
import dev.rondo.trace.EventText;
import dev.rondo.trace.TraceException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Carries out the commands of {@code rondo trace debug}. It holds the whole trace in memory. */
public final class Debugger {
  /** A line for each command. */
  public static final String HELP =
      """
      step [N], s                 go N polls forward
      reverse-step [N], rs        go N polls back
      round [N], r                go to the end of the Nth round from here
      reverse-round [N], rr       go to the end of the Nth round before this one
      goto [round] N, g           go to the end of round N
      goto poll N, goto query N   go to a poll, or to where a query is asked
      goto start, goto end        go to either end of the trace
      break goal PATTERN, b       stop where a matching goal is requested or finished
      break cancel                stop at a cancellation
      break overflow              stop where a limit is reached
      break, delete [N]           list the breakpoints; delete one, or all
      continue, c                 go forward to a breakpoint
      reverse-continue, rc        go back to a breakpoint
      where [all], w              show the position and the events that led to it
      queue [all], q              show the runnable jobs, with priorities and ages
      whiteboard [all], board     show the open frames
      waits [all]                 show who waits for what
      why [JOB | PATTERN]         say why a job was cancelled, or is still waiting
      help, quit\
      """;

  private final Tape tape;
  private final Consumer<String> out;
  private final Views views;
  private final Map<Integer, Breakpoint> breakpoints = new TreeMap<>();
  private int breakpointsMade;

  /**
   * Opens a trace at its start.
   *
   * @param out takes each line that a command prints
   * @throws TraceException if the file is unusable
   */
  public Debugger(Path file, Consumer<String> out) {
    this.tape = new Tape(file);
    this.out = out;
    this.views = new Views(out);
  }

  /** Whether the trace ends early, as after a crash. */
  public boolean isCutShort() {
    return tape.cutShort;
  }

  /** How long the trace is. */
  public String summary() {
    return "%d events, %d polls, %d rounds"
        .formatted(tape.events.size(), tape.end() - 1, tape.roundAt(tape.end()));
  }

  /**
   * Carries out a line. One that is blank or starts with {@code #} does nothing.
   *
   * @return false if it was {@code quit}
   * @throws IllegalArgumentException if it cannot be done, saying why
   */
  public boolean execute(String line) {
    String[] words = line.strip().split("\\s+", 2);
    String command = words[0].startsWith("#") ? "" : words[0].toLowerCase(Locale.ROOT);
    String rest = words.length > 1 ? words[1] : "";
    boolean all = rest.equals("all");
    switch (command) {
      case "" -> {}
      case "quit", "exit" -> {
        return false;
      }
      case "step", "s" -> moveTo(tape.position() + count(rest));
      case "reverse-step", "rs", "back" -> moveTo(tape.position() - count(rest));
      case "round", "r" -> forwardRounds(count(rest));
      case "reverse-round", "rr" -> toRound(tape.roundAt(tape.position()) - count(rest));
      case "goto", "g" -> goTo(rest);
      case "break", "b" -> addBreakpoint(rest);
      case "delete", "d" -> delete(rest);
      case "continue", "c" -> runToBreakpoint(1);
      case "reverse-continue", "rc" -> runToBreakpoint(-1);
      case "where", "w" -> where(all);
      case "queue", "q" -> views.queue(tape.runs(), all);
      case "whiteboard", "board" -> views.whiteboard(tape.runs(), all);
      case "waits" -> views.waits(tape.runs(), all);
      case "why" -> new Why(tape, out).explain(rest);
      case "help", "h", "?" -> out.accept(HELP);
      default ->
          throw new IllegalArgumentException("unknown command `" + command + "`; try `help`");
    }
    return true;
  }

  private void moveTo(long position) {
    tape.moveTo(position);
    where(false);
  }

  private void where(boolean all) {
    int at = tape.position();
    List<Event> events = tape.eventsTo(at);
    if (at == 0 || at == tape.end()) {
      out.accept(at == 0 ? "At the start." : "At the end" + (tape.cutShort ? ", cut short." : "."));
    }
    for (Event event : events) {
      if (event instanceof Event.Poll poll && at < tape.end()) {
        out.accept(
            "poll %d, round %d, worker %d: job %d.%d"
                .formatted(at, tape.roundAt(at), poll.worker(), poll.run(), poll.job()));
      }
    }
    views.events(events.stream().filter(it -> !(it instanceof Event.Poll)).toList(), all);
  }

  private void forwardRounds(long count) {
    int round = tape.roundAt(tape.position());
    long target = round + count - (tape.position() < tape.endOfRound(round) ? 1 : 0);
    toRound(target);
  }

  private void toRound(long round) {
    boolean beyond = round > tape.roundAt(tape.end());
    moveTo(beyond ? tape.end() : round < 1 ? 0 : tape.endOfRound((int) round));
  }

  private void goTo(String place) {
    String[] words = place.split("\\s+", 2);
    String number = words[words.length - 1];
    switch (words[0]) {
      case "start" -> moveTo(0);
      case "end" -> moveTo(tape.end());
      case "poll" -> moveTo(within(number, "polls", tape.end() - 1));
      case "query" -> toQuery(number(number));
      default -> toRound(within(number, "rounds", tape.roundAt(tape.end())));
    }
  }

  private void toQuery(long query) {
    for (int i = 0; i < tape.events.size(); i++) {
      if (tape.events.get(i) instanceof Event.Ask ask && ask.query() == query) {
        moveTo(tape.positionOf(i));
        return;
      }
    }
    throw new IllegalArgumentException("the trace has no query " + query);
  }

  private void addBreakpoint(String text) {
    if (!text.isEmpty()) {
      Breakpoint added = Breakpoint.parse(text);
      breakpoints.put(++breakpointsMade, added);
    } else if (breakpoints.isEmpty()) {
      out.accept("There are no breakpoints.");
    }
    breakpoints.forEach((number, it) -> {
      if (text.isEmpty() || number == breakpointsMade) {
        out.accept("breakpoint " + number + ": " + it.text());
      }
    });
  }

  private void delete(String which) {
    if (which.isEmpty()) {
      breakpoints.clear();
    } else if (breakpoints.remove((int) number(which)) == null) {
      throw new IllegalArgumentException("there is no breakpoint " + which);
    }
  }

  private void runToBreakpoint(int direction) {
    int at = tape.position() + direction;
    while (at > 0 && at <= tape.end() && !announceHit(at)) {
      at += direction;
    }
    moveTo(at);
  }

  private boolean announceHit(int at) {
    for (Map.Entry<Integer, Breakpoint> entry : breakpoints.entrySet()) {
      for (Event event : tape.eventsTo(at)) {
        if (entry.getValue().stopsAt().test(event)) {
          out.accept("breakpoint " + entry.getKey() + ": " + EventText.of(event));
          return true;
        }
      }
    }
    return false;
  }

  private static long within(String text, String things, int most) {
    long number = number(text);
    if (number > most) {
      throw new IllegalArgumentException("the trace has only " + most + " " + things);
    }
    return number;
  }

  private static long count(String text) {
    return text.isEmpty() ? 1 : number(text);
  }

  private static long number(String text) {
    if (!text.matches("[0-9]{1,9}")) {
      throw new IllegalArgumentException("expected a number, not `" + text + "`");
    }
    return Long.parseLong(text);
  }
}
