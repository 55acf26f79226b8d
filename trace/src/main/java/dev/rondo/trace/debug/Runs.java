package dev.rondo.trace.debug;

import dev.rondo.trace.Event;
import dev.rondo.trace.EventText;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The runs that are under way, as the events so far leave them. */
final class Runs {
  private final Map<Integer, RunState> live = new TreeMap<>();

  void apply(Event event) {
    switch (event) {
      case Event.Start it -> live.put(it.run(), new RunState(it.run(), "query " + it.query()));
      case Event.Lend it -> live.put(it.loan(), new RunState(it.loan(), "lent by run " + it.run()));
      case Event.End it when it.job() == 0 -> live.remove(it.run());
      case Event.OfRun it when live.containsKey(it.run()) -> live.get(it.run()).apply(it);
      default -> {}
    }
  }

  Collection<RunState> all() {
    return live.values();
  }

  @Nullable RunState get(int run) {
    return live.get(run);
  }

  /** The job that a poll is about to poll, with what it does. */
  String describe(Event.Poll poll) {
    RunState run = live.get(poll.run());
    RunState.Job job = run == null ? null : run.jobs.get(poll.job());
    return "job "
        + poll.run()
        + "."
        + poll.job()
        + (job == null ? "" : ": " + EventText.task(job.fork));
  }
}
