package dev.rondo.trace.debug;

import dev.rondo.trace.Event;
import dev.rondo.trace.TraceReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A trace in memory, and a position in it. Position {@code n} is just after poll {@code n}; 0 is
 * the start, and one more than the last poll is the end. Polls and rounds are counted over all
 * runs.
 */
final class Tape {
  final List<Event> events = new ArrayList<>();
  final boolean cutShort;

  /** For each position: how many events lie before it. */
  private final int[] stops;

  /** For each position: the round of its poll. */
  private final int[] rounds;

  /** The events before which no run is under way, from which the state can be built afresh. */
  private final BitSet quiet = new BitSet();

  private Runs runs = new Runs();
  private int applied;
  private int position;

  Tape(Path file) {
    try (TraceReader reader = TraceReader.open(file)) {
      reader.forEach(event -> {
        if (!(event instanceof Event.Cached || event instanceof Event.Source)) {
          events.add(event);
        }
      });
      cutShort = reader.isCutShort();
    }
    IntStream.Builder ends = IntStream.builder().add(0);
    IntStream.Builder numbers = IntStream.builder().add(0);
    index(ends, numbers);
    stops = ends.build().toArray();
    rounds = numbers.build().toArray();
  }

  int position() {
    return position;
  }

  int end() {
    return stops.length - 1;
  }

  /** How many rounds had started by a position. */
  int roundAt(int at) {
    return rounds[at];
  }

  /** The number of events before a position. */
  int stopOf(int at) {
    return stops[at];
  }

  /** The events that lead from the position before to this one. */
  List<Event> eventsTo(int at) {
    return events.subList(at == 0 ? 0 : stops[at - 1], stops[at]);
  }

  /** The first position that lies after an event. */
  int positionOf(int event) {
    return firstAbove(stops, event);
  }

  /** The position of the last poll before the round after this one starts. */
  int endOfRound(int round) {
    return Math.min(firstAbove(rounds, round) - 1, Math.max(0, end() - 1));
  }

  void moveTo(long at) {
    position = Math.clamp(at, 0, end());
  }

  /** The state at the present position. */
  Runs runs() {
    int target = stops[position];
    int fresh = Math.max(0, quiet.previousSetBit(target));
    if (applied > target || applied < fresh) {
      runs = new Runs();
      applied = fresh;
    }
    for (; applied < target; applied++) {
      runs.apply(events.get(applied));
    }
    return runs;
  }

  private void index(IntStream.Builder ends, IntStream.Builder numbers) {
    int live = 0;
    int round = 0;
    long polled = -1;
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      quiet.set(i, live == 0);
      if (event instanceof Event.Start || event instanceof Event.Lend) {
        live++;
      } else if (event instanceof Event.End it && it.job() == 0) {
        live--;
      } else if (event instanceof Event.Round) {
        round++;
      } else if (event instanceof Event.Poll it) {
        polled = it.job();
      }
      if (polled >= 0 && jobStoppedBy(event) == polled) {
        ends.add(i + 1);
        numbers.add(round);
        polled = -1;
      }
    }
    ends.add(events.size());
    numbers.add(round);
  }

  private static long jobStoppedBy(Event event) {
    if (event instanceof Event.Yield it) {
      return it.job();
    }
    return event instanceof Event.Wait it
        ? it.job()
        : event instanceof Event.End it ? it.job() : -1;
  }

  private static int firstAbove(int[] sorted, int value) {
    int low = 0;
    for (int high = sorted.length; low < high; ) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] > value) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
