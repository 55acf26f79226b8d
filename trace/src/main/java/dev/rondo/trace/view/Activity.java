package dev.rondo.trace.view;

import dev.rondo.trace.Event;
import dev.rondo.trace.EventText;
import dev.rondo.trace.history.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the workers did and when, gathered from events. The page and the export both show it. */
final class Activity {
  /** How a poll ended. The page knows these by their order. */
  enum Outcome {
    FINISHED,
    YIELDED,
    BLOCKED,
    DRAINED,
    FAILED,
    UNFINISHED
  }

  /** What happened at an instant. The page knows these by their order. */
  enum Kind {
    CANCELLATION,
    CYCLE,
    HAND_OVER,
    HOST,
    LIMIT
  }

  /** A job's poll, or its wait, from one step to another. */
  static final class Stint {
    final Job job;
    final int worker;
    final long round;
    final int start;
    int end = Frame.NEVER;
    Outcome outcome = Outcome.UNFINISHED;

    /** Why a poll yielded, or what the job waits for. */
    String reason = "";

    Stint(Job job, int worker, long round, int start) {
      this.job = job;
      this.worker = worker;
      this.round = round;
      this.start = start;
    }
  }

  record Job(int run, long number, String name) {}

  record Mark(int step, int worker, Kind kind, String text) {}

  private record Key(int run, long job) {}

  final List<Stint> polls = new ArrayList<>();
  final List<Stint> waits = new ArrayList<>();
  final List<Mark> marks = new ArrayList<>();
  long rounds;

  private final Map<Key, Job> jobs = new HashMap<>();
  private final Map<Key, Stint> polling = new HashMap<>();
  private final Map<Key, Stint> waiting = new HashMap<>();
  private final Map<Integer, Long> roundOfRun = new HashMap<>();
  private int worker;

  /** The steps whose events have a time, and those times. Both only rise. */
  private int[] timedSteps = new int[16];

  private long[] times = new long[16];
  private int timed;

  void hear(Event event, int step) {
    switch (event) {
      case Event.Fork it ->
          jobs.put(new Key(it.run(), it.job()), new Job(it.run(), it.job(), name(it)));
      case Event.Round it -> {
        roundOfRun.put(it.run(), it.round());
        rounds++;
      }
      case Event.Poll it -> {
        worker = it.worker();
        polls.add(begin(polling, new Key(it.run(), it.job()), step));
      }
      case Event.Yield it -> stop(new Key(it.run(), it.job()), step, Outcome.YIELDED, it.reason());
      case Event.Wait it -> {
        Key key = new Key(it.run(), it.job());
        String on = it.goals().isEmpty() ? it.on() : awaited(it);
        stop(key, step, Outcome.BLOCKED, on);
        Stint wait = begin(waiting, key, step);
        wait.reason = on;
        waits.add(wait);
      }
      case Event.Wake it -> wake(new Key(it.run(), it.job()), step);
      case Event.End it -> {
        Key key = new Key(it.run(), it.job());
        stop(key, step, outcome(it.how()), "");
        wake(key, step);
        jobs.remove(key);
      }
      case Event.Cancel it -> {
        String name = job(new Key(it.run(), it.job())).name();
        marks.add(new Mark(step, worker, Kind.CANCELLATION, "`" + name + "` is cancelled"));
      }
      default -> {
        Kind kind = kindOf(event);
        if (kind != null) {
          String text = event instanceof Event.OfRun it ? EventText.inRun(it) : EventText.of(event);
          marks.add(new Mark(step, worker, kind, text));
        }
      }
    }
    clock(step, timeOf(event));
  }

  /** The time of a step. Steps between two that have a time are spread evenly. */
  long timeAt(int step) {
    int found = Arrays.binarySearch(timedSteps, 0, timed, step);
    int next = found < 0 ? -found - 1 : found;
    if (next == timed || next == 0) {
      return times[Math.max(0, next - 1)];
    }
    double share =
        (step - timedSteps[next - 1]) / (double) (timedSteps[next] - timedSteps[next - 1]);
    return times[next - 1] + Math.round(share * (times[next] - times[next - 1]));
  }

  private void clock(int step, long at) {
    if (at < 0) {
      return;
    }
    if (timed == times.length) {
      timedSteps = Arrays.copyOf(timedSteps, 2 * timed);
      times = Arrays.copyOf(times, 2 * timed);
    }
    timedSteps[timed] = step;
    times[timed] = timed == 0 ? at : Math.max(at, times[timed - 1]);
    timed++;
  }

  private Stint begin(Map<Key, Stint> open, Key key, int step) {
    Stint stint = new Stint(job(key), worker, roundOfRun.getOrDefault(key.run, 0L), step);
    open.put(key, stint);
    return stint;
  }

  private void stop(Key key, int step, Outcome outcome, String reason) {
    Stint poll = polling.remove(key);
    if (poll != null) {
      poll.end = step;
      poll.outcome = outcome;
      poll.reason = reason;
    }
  }

  private void wake(Key key, int step) {
    Stint wait = waiting.remove(key);
    if (wait != null) {
      wait.end = step;
    }
  }

  private Job job(Key key) {
    return jobs.getOrDefault(key, new Job(key.run, key.job, "job " + key.job));
  }

  private static String name(Event.Fork job) {
    return job.goal() == null ? job.task() : Frame.textOf(job.goal().term());
  }

  private static String awaited(Event.Wait wait) {
    int more = wait.goals().size() - 1;
    return Frame.textOf(wait.goals().head().term()) + (more == 0 ? "" : " and " + more + " more");
  }

  private static Outcome outcome(Event.Ending ending) {
    return switch (ending) {
      case DONE -> Outcome.FINISHED;
      case DRAINED -> Outcome.DRAINED;
      case FAILED -> Outcome.FAILED;
    };
  }

  private static @Nullable Kind kindOf(Event event) {
    return switch (event) {
      case Event.Dominate _, Event.Stop _, Event.Abort _ -> Kind.CANCELLATION;
      case Event.Cycle _, Event.Step _ -> Kind.CYCLE;
      case Event.Lend _ -> Kind.HAND_OVER;
      case Event.Deferred _, Event.Edit _ -> Kind.HOST;
      case Event.Read read when read.late() || read.failure() != null -> Kind.HOST;
      case Event.Walk walk when !walk.fits() -> Kind.LIMIT;
      default -> null;
    };
  }

  /** -1 for an event without a time. */
  private static long timeOf(Event event) {
    return switch (event) {
      case Event.Poll it -> it.at();
      case Event.Yield it -> it.at();
      case Event.Wait it -> it.at();
      case Event.End it -> it.at();
      case Event.Ask it -> it.at();
      case Event.Answered it -> it.at();
      case Event.Failed it -> it.at();
      case Event.Close it -> it.at();
      default -> -1;
    };
  }
}
