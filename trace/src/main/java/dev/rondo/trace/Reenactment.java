package dev.rondo.trace;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.Tap;
import dev.rondo.runtime.Schedule;
import dev.rondo.search.CacheImage;
import dev.rondo.search.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes a real solver through a trace on one thread. The first event of each turn says which step
 * to take, and every event that the step causes must be the next in the trace.
 */
final class Reenactment implements Narrator.Audience, AutoCloseable {
  private final Script script;
  private final Solver solver;
  private final Tap tap;
  private final Map<Integer, Tap.Query> queries = new HashMap<>();
  private final Map<Integer, Run> searches = new HashMap<>();
  private final Map<Integer, RunNarrator> runs = new HashMap<>();

  private Replay.@Nullable Divergence divergence;
  private int answers;

  Reenactment(TraceReader reader) {
    Event.Header header = reader.header();
    script = new Script(reader);
    Schedule schedule =
        new Schedule(() -> new ScriptedPolicy(script), header.quantum(), header.roundBound());
    solver =
        Solver.of(
            script.host,
            Options.DEFAULT
                .withLimits(header.limits())
                .withSchedule(schedule)
                .withCacheCapacity(Integer.MAX_VALUE));
    tap = solver.tap();
  }

  /** Runs to the end of the trace or to the first divergence, which it returns. */
  Replay.@Nullable Divergence run() {
    tap.attach(new Narrator(this));
    for (Event next = script.peek(); next != null && divergence == null; next = script.peek()) {
      long before = script.taken();
      long line = script.line();
      String outcome = "no such step is possible here";
      try {
        take(next);
      } catch (RuntimeException thrown) {
        // A failed query throws once its event has been compared, and that is all as recorded.
        outcome = "it threw " + thrown;
        before = next instanceof Event.Cache ? script.taken() : before;
      }
      if (script.taken() == before && divergence == null) {
        divergence = new Replay.Divergence(line, EventText.of(next), outcome);
      }
    }
    script.throwIfDamaged();
    return divergence;
  }

  long events() {
    return script.taken();
  }

  int answers() {
    return answers;
  }

  @Override
  public long hear(Event actual) {
    if (divergence == null && !isGiven(actual)) {
      Event recorded = script.peek();
      if (recorded != null && recorded.untimed().equals(actual.untimed())) {
        agree(actual);
      } else if (recorded != null) {
        divergence =
            new Replay.Divergence(script.line(), EventText.of(recorded), EventText.of(actual));
      }
    }
    return 0;
  }

  @Override
  public void met(RunNarrator narrator) {
    runs.put(narrator.number, narrator);
  }

  @Override
  public void solverClosed() {}

  @Override
  public void close() {
    solver.close();
  }

  /** What the trace gives the solver, rather than expects of it. */
  private static boolean isGiven(Event event) {
    return event instanceof Event.Read
        || event instanceof Event.Deferred
        || event instanceof Event.Cache
        || event instanceof Event.Cached;
  }

  private void agree(Event event) {
    script.advance();
    if (event instanceof Event.End end && end.job() == 0) {
      runs.remove(end.run());
    } else if (event instanceof Event.Answered) {
      answers++;
    }
  }

  private void take(Event next) {
    if (next instanceof Event.Ask ask) {
      queries.put(ask.query(), tap.ask(ask.goal()));
    } else if (next instanceof Event.Start start) {
      Tap.Query query = queries.get(start.query());
      if (query != null) {
        searches.put(start.query(), query.start());
      }
    } else if (next instanceof Event.OfRun ofRun) {
      RunNarrator narrator = runs.get(ofRun.run());
      if (narrator != null) {
        drive(narrator, ofRun);
      }
    } else if (next instanceof Event.Answered answered) {
      conclude(answered.query());
    } else if (next instanceof Event.Failed failed) {
      conclude(failed.query());
    } else if (!(next instanceof Event.Cached)) {
      script.advance();
      give(next);
    }
  }

  private static void drive(RunNarrator narrator, Event.OfRun next) {
    Run run = narrator.run;
    switch (next) {
      case Event.Survey _ -> run.spareWork();
      case Event.Lend lend -> run.lend(lend.pieces().map(narrator.spare::get).asJava());
      case Event.Stop _ -> run.cancel();
      case Event.Abort _ when narrator.root != null -> run.coordinator().abort(narrator.root);
      default -> run.coordinator().drive(1);
    }
  }

  private void conclude(int number) {
    Tap.Query query = queries.remove(number);
    Run run = searches.remove(number);
    if (query != null && run == null) {
      query.recall();
    } else if (query != null && run != null && run.isSettled()) {
      query.finish(run);
    }
  }

  private void give(Event event) {
    switch (event) {
      case Event.Read late -> script.host.learn(late);
      case Event.Edit _ -> {
        script.host.forget();
        tap.supersede();
      }
      case Event.Cache cache -> {
        List<CacheImage.Entry> entries = new ArrayList<>();
        while (entries.size() < cache.goals() && script.peek() instanceof Event.Cached cached) {
          entries.add(CacheEvents.toEntry(cached));
          script.advance();
        }
        if (script.peek() != null) {
          tap.restore(new CacheImage(entries), cache.reread());
        }
      }
      default -> {}
    }
  }
}
