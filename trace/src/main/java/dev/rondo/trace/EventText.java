package dev.rondo.trace;

import dev.rondo.term.Printer;
import dev.rondo.term.Spelling;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Locale;

/** Events in words, one line each. */
public final class EventText {
  private static final int LONGEST_TERM = 200;
  private static final int MOST_LISTED = 8;

  private EventText() {}

  /** A term, cut off if it is long. */
  public static String of(Term term) {
    return "`" + new Printer(Spelling.DECLARED, LONGEST_TERM).term(term) + "`";
  }

  /** A goal, cut off if it is long. */
  public static String of(Subgoal goal) {
    return of(goal.withHypotheses());
  }

  /** The first few of some goals. */
  public static String of(List<Subgoal> goals) {
    int more = goals.size() - MOST_LISTED;
    return goals.take(MOST_LISTED).map(EventText::of).mkString(", ")
        + (more > 0 ? " and " + more + " more" : "");
  }

  /** What an event says, but for its time. */
  public static String of(Event event) {
    return event instanceof Event.OfRun it ? "run " + it.run() + ": " + inRun(it) : outside(event);
  }

  /** What an event says, but for its time and run. */
  public static String inRun(Event.OfRun event) {
    if (event instanceof Event.Start it) {
      return "starts for query " + it.query();
    } else if (event instanceof Event.Survey it) {
      return "finds " + it.pieces() + " pieces of spare work";
    } else if (event instanceof Event.Lend it) {
      return "lends " + it.pieces().mkString("pieces ", ", ", " as run ") + it.loan();
    } else if (event instanceof Event.Stop) {
      return "is asked to stop";
    } else if (event instanceof Event.Abort) {
      return "meets a deadline or an interruption";
    } else if (event instanceof Event.Round it) {
      return "round " + it.round() + " starts with " + it.runnable() + " runnable";
    } else if (event instanceof Event.Poll it) {
      return "job " + it.job() + " is polled";
    } else if (event instanceof Event.Fork it) {
      return "job " + it.job() + " is made at rank " + it.rank() + ": " + task(it);
    } else if (event instanceof Event.Yield it) {
      return "job " + it.job() + " yields (" + it.reason() + ")";
    } else if (event instanceof Event.Wait it) {
      return "job " + it.job() + " waits for " + (it.goals().isEmpty() ? it.on() : of(it.goals()));
    } else if (event instanceof Event.Wake it) {
      return "job " + it.job() + " wakes";
    } else if (event instanceof Event.Cancel it) {
      return "job " + it.job() + " is cancelled";
    } else if (event instanceof Event.End it) {
      return "job " + it.job() + " ends (" + word(it.how()) + ")";
    }
    return ofSearch(event);
  }

  /** What a job does. */
  public static String task(Event.Fork job) {
    if (job.goal() == null) {
      return job.task();
    }
    return of(job.goal()) + (job.candidate() == null ? "" : " by " + job.candidate());
  }

  private static String ofSearch(Event.OfRun event) {
    if (event instanceof Event.Request it) {
      return (it.requester() == null ? "the run" : of(it.requester()))
          + (" requests " + of(it.goal()) + " (" + word(it.how()) + ")");
    } else if (event instanceof Event.Conclude it) {
      return of(it.goal()) + " by " + it.candidate() + " gives " + it.value();
    } else if (event instanceof Event.Dominate it) {
      return (of(it.goal()) + " cancels " + it.cancelled())
          + (", since " + it.winner() + " gave " + it.certificate());
    } else if (event instanceof Event.Finish it) {
      return of(it.goal()) + " is " + it.value() + " (work " + it.work() + ")";
    } else if (event instanceof Event.Abandon it) {
      return of(it.goal()) + " is abandoned (work " + it.work() + ")";
    } else if (event instanceof Event.Cycle it) {
      return "a cycle forms of " + of(it.members());
    } else if (event instanceof Event.Step it) {
      return of(it.goal()) + " steps to " + it.value();
    }
    Event.Walk walk = (Event.Walk) event;
    return of(walk.goal()) + (walk.fits() ? " fits" : " exceeds") + " a budget of " + walk.budget();
  }

  private static String outside(Event event) {
    if (event instanceof Event.Ask it) {
      return "query " + it.query() + " asks " + of(it.goal());
    } else if (event instanceof Event.Answered it) {
      return "query " + it.query() + " is " + it.answer() + (it.cached() ? ", from the cache" : "");
    } else if (event instanceof Event.Failed it) {
      return "query " + it.query() + " fails: " + it.cause();
    } else if (event instanceof Event.Read it) {
      Object subject = it.item() != null ? it.item().word() : it.name();
      return (it.failure() == null ? "the host gives " : "the host fails to give ")
          + (word(it.topic()) + (subject == null ? "" : " `" + subject + "`"))
          + (it.late() ? ", late" : "");
    } else if (event instanceof Event.Deferred it) {
      return "the host will give " + word(it.topic()) + " `" + it.name() + "` later";
    } else if (event instanceof Event.Cache it) {
      return "the cache holds " + it.goals() + " goals";
    } else if (event instanceof Event.Cached it) {
      return of(it.goal()) + " is in the cache";
    } else if (event instanceof Event.Source it) {
      return "the source of " + it.file();
    } else if (event instanceof Event.Edit) {
      return "the program is edited";
    }
    return event instanceof Event.Header ? "the trace starts" : "the trace ends";
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
