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
    return switch (event) {
      case Event.OfRun it -> "run " + it.run() + ": " + inRun(it);
      case Event.Ask it -> "query " + it.query() + " asks " + of(it.goal());
      case Event.Answered it ->
          "query " + it.query() + " is " + it.answer() + (it.cached() ? ", from the cache" : "");
      case Event.Failed it -> "query " + it.query() + " fails: " + it.cause();
      case Event.Read it -> {
        Object subject = it.item() != null ? it.item().word() : it.name();
        yield (it.failure() == null ? "the host gives " : "the host fails to give ")
            + (word(it.topic()) + (subject == null ? "" : " `" + subject + "`"))
            + (it.late() ? ", late" : "");
      }
      case Event.Deferred it ->
          "the host will give " + word(it.topic()) + " `" + it.name() + "` later";
      case Event.Cache it -> "the cache holds " + it.goals() + " goals";
      case Event.Cached it -> of(it.goal()) + " is in the cache";
      case Event.Source it -> "the source of " + it.file();
      case Event.Edit _ -> "the program is edited";
      case Event.Header _ -> "the trace starts";
      case Event.Close _ -> "the trace ends";
    };
  }

  /** What an event says, but for its time and run. */
  public static String inRun(Event.OfRun event) {
    return switch (event) {
      case Event.Start it -> "starts for query " + it.query();
      case Event.Survey it -> "finds " + it.pieces() + " pieces of spare work";
      case Event.Lend it ->
          "lends " + it.pieces().mkString("pieces ", ", ", " as run ") + it.loan();
      case Event.Stop _ -> "is asked to stop";
      case Event.Abort _ -> "meets a deadline or an interruption";
      case Event.Round it -> "round " + it.round() + " starts with " + it.runnable() + " runnable";
      case Event.Poll it -> "job " + it.job() + " is polled";
      case Event.Fork it -> "job " + it.job() + " is made at rank " + it.rank() + ": " + task(it);
      case Event.Yield it -> "job " + it.job() + " yields (" + it.reason() + ")";
      case Event.Wait it ->
          "job " + it.job() + " waits for " + (it.goals().isEmpty() ? it.on() : of(it.goals()));
      case Event.Wake it -> "job " + it.job() + " wakes";
      case Event.Cancel it -> "job " + it.job() + " is cancelled";
      case Event.End it -> "job " + it.job() + " ends (" + word(it.how()) + ")";
      case Event.Request it ->
          (it.requester() == null ? "the run" : of(it.requester()))
              + (" requests " + of(it.goal()) + " (" + word(it.how()) + ")");
      case Event.Conclude it -> of(it.goal()) + " by " + it.candidate() + " gives " + it.value();
      case Event.Dominate it ->
          (of(it.goal()) + " cancels " + it.cancelled())
              + (", since " + it.winner() + " gave " + it.certificate());
      case Event.Finish it -> of(it.goal()) + " is " + it.value() + " (work " + it.work() + ")";
      case Event.Abandon it -> of(it.goal()) + " is abandoned (work " + it.work() + ")";
      case Event.Cycle it -> "a cycle forms of " + of(it.members());
      case Event.Step it -> of(it.goal()) + " steps to " + it.value();
      case Event.Walk it ->
          of(it.goal()) + (it.fits() ? " fits" : " exceeds") + " a budget of " + it.budget();
    };
  }

  /** What a job does. */
  public static String task(Event.Fork job) {
    if (job.goal() == null) {
      return job.task();
    }
    return of(job.goal()) + (job.candidate() == null ? "" : " by " + job.candidate());
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
