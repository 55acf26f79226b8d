package dev.rondo.trace.debug;

import dev.rondo.trace.Event;
import dev.rondo.trace.EventText;
import dev.rondo.trace.TraceException;
import dev.rondo.trace.TraceReader;
import io.vavr.collection.List;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Two traces side by side.
 *
 * @param commonPolls how many polls the schedules share before they part
 * @param parted whether they do
 * @param agreed how many goals have the same answer in both
 * @param disagreements the goals that do not
 */
public record Comparison(
    Side first,
    Side second,
    long commonPolls,
    boolean parted,
    int agreed,
    List<Disagreement> disagreements) {

  /** The events that say who ran when. They hold no terms, so two readers' can be compared. */
  private static final Set<Class<?>> OF_THE_SCHEDULE =
      Set.of(
          Event.Start.class,
          Event.Lend.class,
          Event.Stop.class,
          Event.Abort.class,
          Event.Round.class,
          Event.Poll.class,
          Event.Yield.class,
          Event.Wake.class,
          Event.Cancel.class,
          Event.End.class);

  /**
   * One of the traces.
   *
   * @param line where it parts from the other
   * @param step what it does there
   * @param unmatched how many goals only it has an answer to
   */
  public record Side(
      Event.Header header, long polls, long line, String step, int unmatched, boolean cutShort) {}

  /** A goal with two answers. */
  public record Disagreement(String goal, String first, String second) {}

  /**
   * Compares two traces. Goals are matched by their text, in whatever order they were asked.
   *
   * @throws TraceException if a file is unusable
   */
  public static Comparison of(Path first, Path second) {
    try (TraceReader one = TraceReader.open(first);
        TraceReader other = TraceReader.open(second)) {
      Cursor left = new Cursor(one);
      Cursor right = new Cursor(other);
      long common = 0;
      Event step = left.nextStep();
      Event otherStep = right.nextStep();
      for (; step != null && step.equals(otherStep); otherStep = right.nextStep()) {
        common += step instanceof Event.Poll ? 1 : 0;
        step = left.nextStep();
      }
      boolean parted = !Objects.equals(step, otherStep);
      left.finishFrom(step);
      right.finishFrom(otherStep);
      List<Asked> shared = List.ofAll(left.answers.keySet()).filter(right.answers::containsKey);
      List<Disagreement> differing =
          shared
              .map(it -> new Disagreement(it.goal, left.answerTo(it), right.answerTo(it)))
              .filter(it -> !it.first.equals(it.second));
      int count = shared.size();
      return new Comparison(
          left.side(count), right.side(count), common, parted, count - differing.size(), differing);
    }
  }

  private record Asked(int edits, String goal) {}

  private static final class Cursor {
    final Map<Asked, String> answers = new LinkedHashMap<>();
    private final TraceReader reader;
    private final Runs runs = new Runs();
    private final Map<Integer, Asked> open = new HashMap<>();
    private int edits;
    private long polls;
    private long line;
    private String step = "";

    Cursor(TraceReader reader) {
      this.reader = reader;
    }

    @Nullable Event nextStep() {
      for (Event event = reader.next(); event != null; event = reader.next()) {
        note(event);
        runs.apply(event);
        if (OF_THE_SCHEDULE.contains(event.getClass())) {
          return event.untimed();
        }
      }
      return null;
    }

    void finishFrom(@Nullable Event parting) {
      line = reader.line();
      if (parting instanceof Event.Poll poll) {
        step = "polls " + runs.describe(poll);
      } else {
        step = parting == null ? "the trace ends" : EventText.of(parting);
      }
      reader.forEach(this::note);
    }

    String answerTo(Asked asked) {
      return Objects.requireNonNull(answers.get(asked));
    }

    Side side(int shared) {
      return new Side(
          reader.header(), polls, line, step, answers.size() - shared, reader.isCutShort());
    }

    private void note(Event event) {
      switch (event) {
        case Event.Poll _ -> polls++;
        case Event.Edit _ -> edits++;
        case Event.Ask ask -> open.put(ask.query(), new Asked(edits, ask.goal().toString()));
        case Event.Answered it when open.containsKey(it.query()) -> {
          // A goal that was asked twice may have had two answers, and neither must hide the other.
          answers.merge(
              open.remove(it.query()),
              it.answer().toString(),
              (known, next) -> known.equals(next) ? known : known + ", then " + next);
        }
        default -> {}
      }
    }
  }
}
