package dev.rondo.trace.debug;

import dev.rondo.trace.Event;
import dev.rondo.trace.Subgoal;
import dev.rondo.trace.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run's jobs and whiteboard, as its events so far leave them. */
final class RunState {
  final int number;

  /** {@code query 3}, or {@code lent by run 2}. */
  final String origin;

  /** Those that have not ended, oldest first. */
  final Map<Long, Job> jobs = new LinkedHashMap<>();

  /** The open frames, oldest first. */
  final Map<Subgoal, Frame> frames = new LinkedHashMap<>();

  long round;
  long polls;
  private int cycles;

  static final class Job {
    final Event.Fork fork;
    boolean cancelled;

    /** Null while it is runnable. */
    Event.@Nullable Wait waiting;

    /** How many polls its run had made when it last became runnable, or began to wait. */
    long since;

    Job(Event.Fork fork, long since) {
      this.fork = fork;
      this.since = since;
    }

    int rank() {
      return cancelled ? 0 : fork.rank();
    }

    String id() {
      return fork.run() + "." + fork.job();
    }
  }

  static final class Frame {
    final Event.Request opening;

    /** Which of its run's cycles it is in, from 1; 0 if none. */
    int cycle;

    @Nullable Value provisional;

    Frame(Event.Request opening) {
      this.opening = opening;
    }
  }

  RunState(int number, String origin) {
    this.number = number;
    this.origin = origin;
  }

  /**
   * The runnable jobs: the most urgent first and, among equals, the one that has waited longest.
   */
  List<Job> queue() {
    return jobs.values().stream()
        .filter(job -> job.waiting == null)
        .sorted(Comparator.comparingInt(Job::rank).thenComparingLong(job -> job.since))
        .toList();
  }

  /** The goals that a job waits for, less those that have been answered since. */
  io.vavr.collection.List<Subgoal> awaitedBy(Job job) {
    return job.waiting == null
        ? io.vavr.collection.List.empty()
        : job.waiting.goals().filter(frames::containsKey);
  }

  /** The jobs that are at work on each open frame. */
  Map<Subgoal, io.vavr.collection.List<Job>> producers() {
    Map<Subgoal, io.vavr.collection.List<Job>> producers = new HashMap<>();
    for (Job job : jobs.values()) {
      if (job.fork.goal() != null && job.fork.job() > 0 && !job.cancelled) {
        producers.merge(
            job.fork.goal(), io.vavr.collection.List.of(job), (old, one) -> old.prependAll(one));
      }
    }
    return producers;
  }

  void apply(Event.OfRun event) {
    switch (event) {
      case Event.Round it -> round = it.round();
      case Event.Poll _ -> polls++;
      case Event.Fork it -> jobs.put(it.job(), new Job(it, polls));
      case Event.Yield it -> become(it.job(), null);
      case Event.Wake it -> become(it.job(), null);
      case Event.Wait it -> become(it.job(), it);
      case Event.Cancel it -> cancel(it.job());
      case Event.End it -> jobs.remove(it.job());
      default -> applyToFrames(event);
    }
  }

  private void applyToFrames(Event.OfRun event) {
    switch (event) {
      case Event.Request it when it.how() == Event.Met.OPENED ->
          frames.put(it.goal(), new Frame(it));
      case Event.Finish it -> frames.remove(it.goal());
      case Event.Abandon it -> frames.remove(it.goal());
      case Event.Step it when frames.containsKey(it.goal()) ->
          frames.get(it.goal()).provisional = it.value();
      case Event.Cycle it -> {
        cycles++;
        for (Subgoal member : it.members()) {
          Frame frame = frames.get(member);
          if (frame != null) {
            frame.cycle = cycles;
            frame.provisional = null;
          }
        }
      }
      default -> {}
    }
  }

  private void become(long id, Event.@Nullable Wait waiting) {
    Job job = jobs.get(id);
    if (job != null) {
      job.waiting = waiting;
      job.since = polls;
    }
  }

  private void cancel(long id) {
    Job job = jobs.get(id);
    if (job != null) {
      job.cancelled = true;
    }
  }
}
