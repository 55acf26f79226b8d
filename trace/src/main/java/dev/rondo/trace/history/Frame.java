package dev.rondo.trace.history;

import dev.rondo.Verdict;
import dev.rondo.program.Span;
import dev.rondo.term.AssocType;
import dev.rondo.term.Printer;
import dev.rondo.term.Spelling;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.trace.Candidate;
import dev.rondo.trace.Event;
import dev.rondo.trace.Value;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One search for a goal, or one query of the host: what was tried, and what came of it. */
public final class Frame {
  /** The step of what has not happened when the trace ends. */
  public static final int NEVER = Integer.MAX_VALUE;

  private static final int LONGEST_GOAL = 160;
  private static final int LONGEST_QUERY = 400;

  /** A goal that an attempt needed, and the frame that answered. */
  public record Request(Frame frame, Event.Met how, int step) {}

  private final Term goal;
  private final boolean query;
  private final int opened;
  private final Map<@Nullable Candidate, Attempt> attempts = new LinkedHashMap<>(2);
  int closed = NEVER;
  long nanos;
  int work = 1;
  Span written = Span.NONE;
  boolean denied;
  @Nullable Value value;
  String result = "unfinished";
  List<Frame> component = List.of();

  Frame(Term goal, boolean query, int opened) {
    this.goal = goal;
    this.query = query;
    this.opened = opened;
  }

  /** A query as plans and pages print it. */
  public static String textOfQuery(Term goal) {
    return new Printer(Spelling.DECLARED, LONGEST_QUERY).term(goal);
  }

  /** A term of the search as plans and pages print it. */
  public static String textOf(Term term) {
    return new Printer(Spelling.DECLARED, LONGEST_GOAL).term(term);
  }

  /** The goal; unless it is a query's, without its hypotheses. */
  public Term goal() {
    return goal;
  }

  public String text() {
    return query ? textOfQuery(goal) : textOf(goal);
  }

  /** Whether it had no candidate, and its trait has a negative impl for its type's constructor. */
  public boolean isDenied() {
    return denied;
  }

  /** The trait that the goal asks about, itself or through an associated type. */
  public @Nullable Trait trait() {
    Object owner = goal.symbol().owner();
    if (owner == null && goal.arity() > 0 && goal.arg(0).kind().isAlias()) {
      owner = goal.arg(0).symbol().owner();
    }
    return owner instanceof AssocType assoc ? assoc.trait() : owner instanceof Trait it ? it : null;
  }

  public boolean isQuery() {
    return query;
  }

  public int opened() {
    return opened;
  }

  /** The step at which it finished or was abandoned, or {@link #NEVER}. */
  public int closed() {
    return closed;
  }

  /** The time spent in it, without its subgoals. */
  public long nanos() {
    return nanos;
  }

  /** Its cost in units that do not depend on the machine. */
  public int work() {
    return work;
  }

  /** Null if it was abandoned, failed or never finished. */
  public @Nullable Value value() {
    return value;
  }

  /** Its value in words, or why it has none. */
  public String result() {
    return result;
  }

  /** The members of its cycle, as one list that they all share; empty outside a cycle. */
  public List<Frame> component() {
    return component;
  }

  /** In the order in which they were first heard of. A query has one, without a candidate. */
  public Collection<Attempt> attempts() {
    return attempts.values();
  }

  /** The requests of all its attempts. */
  public List<Request> requests() {
    return attempts().stream().flatMap(attempt -> attempt.requests().stream()).toList();
  }

  /** Where the query was written; for a subgoal, the clause that decided it or else its trait. */
  public Span span() {
    for (Attempt attempt : attempts()) {
      boolean decides =
          attempts.size() == 1 || (attempt.value != null && attempt.value.verdict() == Verdict.YES);
      if (decides && attempt.span().line() > 0) {
        return attempt.span();
      }
    }
    return written;
  }

  Attempt attempt(@Nullable Candidate candidate, int step) {
    return attempts.computeIfAbsent(candidate, _ -> new Attempt(candidate, step));
  }
}
