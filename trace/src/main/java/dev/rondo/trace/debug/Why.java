package dev.rondo.trace.debug;

import dev.rondo.trace.Event;
import dev.rondo.trace.EventText;
import dev.rondo.trace.Subgoal;
import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says why a job was cancelled, or is still waiting, at the tape's position. */
final class Why {
  private static final Pattern JOB =
      Pattern.compile("(?:(?:job|task)\\s+)?(?:(\\d{1,9})\\.)?(\\d{1,18})");
  private static final int MOST_JOBS = 10;

  private final Tape tape;
  private final Consumer<String> out;

  Why(Tape tape, Consumer<String> out) {
    this.tape = tape;
    this.out = out;
  }

  /**
   * Explains a job such as {@code 2.7}, the latest jobs of the goals that match a pattern or, given
   * nothing, the latest cancellation.
   *
   * @throws IllegalArgumentException if there is no such job so far
   */
  void explain(String which) {
    Matcher id = JOB.matcher(which);
    List<Event.Fork> jobs;
    if (which.isEmpty()) {
      jobs = latest(Event.Cancel.class, it -> true, 1).flatMap(it -> job(it.run(), it.job()));
    } else if (id.matches()) {
      int run = id.group(1) == null ? presentRun() : Integer.parseInt(id.group(1));
      jobs = job(run, Long.parseLong(id.group(2)));
    } else {
      GoalPattern pattern = new GoalPattern(which);
      jobs =
          latest(
              Event.Fork.class, it -> it.goal() != null && pattern.matches(it.goal()), MOST_JOBS);
    }
    if (jobs.isEmpty()) {
      throw new IllegalArgumentException(
          which.isEmpty()
              ? "nothing has been cancelled so far; name a job, as in `why 0.3`"
              : "no job so far is `" + which + "`; a goal that never waits or yields has none");
    }
    jobs.forEach(this::explain);
  }

  private void explain(Event.Fork fork) {
    out.accept("job " + fork.run() + "." + fork.job() + ": " + EventText.task(fork));
    RunState run = tape.runs().get(fork.run());
    RunState.Job job = run == null ? null : run.jobs.get(fork.job());
    int cancelledAt = lastIndex(event -> cancels(event, fork));
    if (cancelledAt >= 0) {
      out.accept("  was cancelled at poll " + tape.positionOf(cancelledAt));
      new WhyCancelled(tape, fork.run(), cancelledAt)
          .explain(fork)
          .forEach(link -> out.accept("  because " + link));
      out.accept(job == null ? "  and has drained" : "  and is still draining");
    } else if (run != null && job != null) {
      out.accept("  " + status(run, job));
      followWaits(run, job);
    } else {
      int at =
          lastIndex(
              e -> e instanceof Event.End it && it.run() == fork.run() && it.job() == fork.job());
      boolean failed = at >= 0 && ((Event.End) tape.events.get(at)).how() == Event.Ending.FAILED;
      out.accept((failed ? "  failed" : "  finished") + " at poll " + tape.positionOf(at));
    }
  }

  /** Breadth first, so that what holds it up most directly comes first. */
  private void followWaits(RunState run, RunState.Job first) {
    Map<Subgoal, List<RunState.Job>> producers = run.producers();
    Queue<Subgoal> awaited = new ArrayDeque<>(run.awaitedBy(first).asJava());
    if (first.fork.job() == 0 && first.waiting != null) {
      run.frames.keySet().stream().limit(1).forEach(awaited::add);
    }
    Set<Subgoal> seen = new HashSet<>();
    int found = 0;
    for (Subgoal goal = awaited.poll(); goal != null; goal = awaited.poll()) {
      List<RunState.Job> jobs =
          seen.add(goal) ? producers.getOrDefault(goal, List.empty()) : List.empty();
      for (RunState.Job job : jobs.reverse()) {
        List<Subgoal> further = run.awaitedBy(job);
        further.forEach(awaited::add);
        if (job == first) {
          out.accept("  which leads back to itself: a cycle that has yet to be solved");
        } else if (seen.size() <= MOST_JOBS || (further.isEmpty() && found < MOST_JOBS)) {
          found += further.isEmpty() ? 1 : 0;
          out.accept(
              "  " + EventText.of(goal) + " needs job " + job.id() + ", which " + status(run, job));
        }
      }
    }
  }

  private static String status(RunState run, RunState.Job job) {
    long age = run.polls - job.since;
    if (job.waiting != null) {
      return "has waited " + polls(age) + " for " + Views.awaited(run, job);
    }
    long ahead =
        run.jobs.values().stream()
            .filter(it -> it.waiting == null && it.rank() < job.rank())
            .count();
    return "has been runnable for %s, as %s work, with %d of higher priority"
        .formatted(polls(age), Views.priority(job), ahead);
  }

  private static String polls(long count) {
    return count + (count == 1 ? " poll" : " polls");
  }

  private static boolean cancels(Event event, Event.Fork job) {
    return event instanceof Event.Cancel it && it.run() == job.run() && it.job() == job.job();
  }

  private int presentRun() {
    return latest(Event.OfRun.class, it -> true, 1).map(Event.OfRun::run).getOrElse(0);
  }

  private List<Event.Fork> job(int run, long job) {
    return latest(Event.Fork.class, it -> it.run() == run && it.job() == job, 1);
  }

  private <E> List<E> latest(Class<E> type, Predicate<E> wanted, int most) {
    List<E> found = List.empty();
    for (int i = tape.stopOf(tape.position()) - 1; i >= 0 && found.size() < most; i--) {
      Event event = tape.events.get(i);
      if (type.isInstance(event) && wanted.test(type.cast(event))) {
        found = found.prepend(type.cast(event));
      }
    }
    return found;
  }

  private int lastIndex(Predicate<Event> wanted) {
    int i = tape.stopOf(tape.position()) - 1;
    while (i >= 0 && !wanted.test(tape.events.get(i))) {
      i--;
    }
    return i;
  }
}
