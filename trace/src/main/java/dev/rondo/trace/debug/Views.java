package dev.rondo.trace.debug;

import dev.rondo.runtime.Priority;
import dev.rondo.trace.Event;
import dev.rondo.trace.EventText;
import dev.rondo.trace.Subgoal;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Prints the state of the runs that are under way. */
final class Views {
  private static final int USUAL_ROWS = 40;

  private final Consumer<String> out;

  Views(Consumer<String> out) {
    this.out = out;
  }

  void queue(Runs runs, boolean all) {
    for (RunState run : orNone(runs)) {
      List<RunState.Job> queue = run.queue();
      out.accept(heading(run) + queue.size() + " runnable");
      if (!queue.isEmpty()) {
        out.accept("  %-8s %-15s %5s  %s".formatted("job", "priority", "age", "task"));
      }
      rows(
          queue,
          all,
          job ->
              "%-8s %-15s %5d  %s"
                  .formatted(
                      job.id(), priority(job), run.polls - job.since, EventText.task(job.fork)));
    }
  }

  void whiteboard(Runs runs, boolean all) {
    for (RunState run : orNone(runs)) {
      out.accept(heading(run) + run.frames.size() + " open");
      rows(run.frames.values(), all, Views::frame);
    }
  }

  void waits(Runs runs, boolean all) {
    for (RunState run : orNone(runs)) {
      List<RunState.Job> waiting =
          run.jobs.values().stream().filter(job -> job.waiting != null).toList();
      out.accept(heading(run) + waiting.size() + " waiting");
      rows(
          waiting,
          all,
          job -> job.id() + " " + EventText.task(job.fork) + "\n    -> " + awaited(run, job));
    }
  }

  void events(List<Event> events, boolean all) {
    rows(events, all, EventText::of);
  }

  static Priority priority(RunState.Job job) {
    int rank = job.rank();
    return rank < 1
        ? Priority.DRAINING
        : rank == 1 ? Priority.MANDATORY : Priority.speculative(rank - 2);
  }

  static String awaited(RunState run, RunState.Job job) {
    io.vavr.collection.List<Subgoal> goals = run.awaitedBy(job);
    return job.waiting != null && goals.isEmpty() ? job.waiting.on() : EventText.of(goals);
  }

  private static String frame(RunState.Frame frame) {
    Subgoal requester = frame.opening.requester();
    return EventText.of(frame.opening.goal())
        + (requester == null ? "" : ", for " + EventText.of(requester))
        + (frame.cycle == 0 ? "" : ", in cycle " + frame.cycle)
        + (frame.provisional == null ? "" : ", so far " + frame.provisional);
  }

  private Collection<RunState> orNone(Runs runs) {
    if (runs.all().isEmpty()) {
      out.accept("No run is under way here.");
    }
    return runs.all();
  }

  private static String heading(RunState run) {
    return "run " + run.number + " (" + run.origin + "), in its round " + run.round + ": ";
  }

  private <T> void rows(Collection<T> items, boolean all, Function<T, String> row) {
    int shown = all ? items.size() : Math.min(items.size(), USUAL_ROWS);
    items.stream().limit(shown).forEach(item -> out.accept("  " + row.apply(item)));
    if (shown < items.size()) {
      out.accept("  and " + (items.size() - shown) + " more; add `all` to see them");
    }
  }
}
