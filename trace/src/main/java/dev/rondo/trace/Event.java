package dev.rondo.trace;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Tap;
import dev.rondo.program.Declaration;
import dev.rondo.program.Lang;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a trace. The names of these records and of their components are the file format, so
 * none may change without a new {@link Header#VERSION}. The writer repeats the commonest in {@code
 * Dictation}.
 *
 * <p>A <i>query</i> is a goal that the host asked. A <i>run</i> is a query's search, or work lent
 * from one; it has its own rounds and jobs. Queries, runs, workers and each run's jobs are numbered
 * from 0. {@code at} is nanoseconds since the recording began.
 */
public sealed interface Event {
  /** This event without what differs between two runs under one schedule: times and threads. */
  default Event untimed() {
    return this;
  }

  /** An event of one run. */
  sealed interface OfRun extends Event {
    /** The run's number. */
    int run();
  }

  /**
   * The first event.
   *
   * @param engine identifies the build of the search; another build may poll differently
   * @param policy the name of a built-in policy, or {@code custom}
   */
  record Header(
      int version,
      String engine,
      Limits limits,
      String policy,
      long seed,
      int quantum,
      int roundBound,
      int workers,
      int cacheCapacity)
      implements Event {
    /** The version that this release writes. It reads all up to this. */
    public static final int VERSION = 1;
  }

  /** The text of a file that spans refer to. */
  record Source(String file, String text) implements Event {}

  /**
   * A reply of the host.
   *
   * @param name the trait or type asked about; for a {@code lang} item, the trait that has it
   * @param incomplete whether there may be more impls
   * @param failure what the host threw in place of a reply
   * @param ticket that of its {@link Deferred} event, if it had one
   */
  record Read(
      Tap.Topic topic,
      @Nullable Name name,
      @Nullable Lang item,
      List<Declaration> declarations,
      boolean incomplete,
      @Nullable String failure,
      @Nullable Integer ticket)
      implements Event {
    /** Whether it was deferred, and reaches the solver only now. */
    public boolean late() {
      return ticket != null;
    }
  }

  /** The host was asked, and will reply later. */
  record Deferred(Tap.Topic topic, Name name, int ticket) implements Event {}

  /** The program was edited. All replies that hold from now on are given anew. */
  record Edit() implements Event {}

  /**
   * The cache now holds just this many goals, which follow as {@link Cached} events.
   *
   * @param reread whether the solver may also have forgotten the host's replies
   */
  record Cache(int goals, boolean reread) implements Event {}

  /**
   * A goal in the cache. It refers to others by their positions after the {@link Cache} event.
   *
   * @param value null if it is unfinished
   * @param skipped the positions, among its clauses, of candidates that were cut short
   * @param component the members of its cycle, if it is the first of them
   * @param known what it was seen to request while unfinished
   * @param divided its answer, if it does not fit the work limit
   */
  record Cached(
      Subgoal goal,
      List<Term> variables,
      int inputs,
      int floor,
      @Nullable Value value,
      int bound,
      int need,
      List<Integer> requests,
      List<Integer> skipped,
      List<Integer> component,
      @Nullable List<Integer> known,
      @Nullable Value divided)
      implements Event {}

  /** The host asked a goal. */
  record Ask(int query, Term goal, int worker, long at) implements Event {
    @Override
    public Event untimed() {
      return new Ask(query, goal, 0, 0);
    }
  }

  /** A query has its answer; if {@code cached}, without any run. */
  record Answered(int query, Answer answer, boolean cached, long at) implements Event {
    @Override
    public Event untimed() {
      return new Answered(query, answer, cached, 0);
    }
  }

  /** A query ended without an answer: the host threw, or it was cancelled or ran out of time. */
  record Failed(int query, String cause, long at) implements Event {
    @Override
    public Event untimed() {
      return new Failed(query, "", 0);
    }
  }

  /** A query's run was made. Its job 0 carries the query's goal. */
  record Start(int run, int query) implements OfRun {}

  /** A run looked for work to lend, and found this many pieces. */
  record Survey(int run, int pieces) implements OfRun {}

  /** A run handed the pieces at these positions of its last survey to a new run, the loan. */
  record Lend(int run, List<Integer> pieces, int loan) implements OfRun {}

  /** A run was asked to stop, from any thread. It will cancel its job 0 before its next round. */
  record Stop(int run) implements OfRun {}

  /** The thread that drives a run is about to cancel job 0: for a deadline or an interruption. */
  record Abort(int run) implements OfRun {}

  /** A round starts, with this many jobs runnable. Rounds are numbered from 1. */
  record Round(int run, long round, int runnable) implements OfRun {}

  /** A poll starts. It lasts until the job's next {@link Yield}, {@link Wait} or {@link End}. */
  record Poll(int run, long job, int worker, long at) implements OfRun {
    @Override
    public Event untimed() {
      return new Poll(run, job, 0, 0);
    }
  }

  /**
   * A job was made. It is runnable unless a {@link Wait} follows.
   *
   * @param parent the job that was being polled, or -1
   * @param task {@code goal}, {@code frame}, {@code candidate}, {@code cycle} or a few words
   * @param rank its priority: 1 is mandatory, and higher ranks are ever more speculative
   */
  record Fork(
      int run,
      long job,
      long parent,
      String task,
      @Nullable Subgoal goal,
      @Nullable Candidate candidate,
      int rank)
      implements OfRun {}

  /** A job gave up the rest of its poll, and stays runnable. */
  record Yield(int run, long job, String reason, long at) implements OfRun {
    @Override
    public Event untimed() {
      return new Yield(run, job, reason, 0);
    }
  }

  /** A job waits: for some goals or, if there are none, for what {@code on} says. */
  record Wait(int run, long job, String on, List<Subgoal> goals, long at) implements OfRun {
    @Override
    public Event untimed() {
      return new Wait(run, job, on, goals, 0);
    }
  }

  /** A job that waited is runnable again. */
  record Wake(int run, long job) implements OfRun {}

  /** A job was told to stop. It ends at once, or drains in later polls at rank 0. */
  record Cancel(int run, long job) implements OfRun {}

  /** A job is over. */
  record End(int run, long job, Ending how, long at) implements OfRun {
    @Override
    public Event untimed() {
      return new End(run, job, how, 0);
    }
  }

  /** How a job ended. */
  enum Ending {
    DONE,
    FAILED,
    DRAINED
  }

  /** A goal was requested by a candidate of another or, if those are null, by the run itself. */
  record Request(
      int run, Subgoal goal, @Nullable Subgoal requester, @Nullable Candidate candidate, Met how)
      implements OfRun {}

  /** How a request was met. */
  enum Met {
    /** By a new frame on the whiteboard. */
    OPENED,
    /** By waiting for a frame that was open. */
    JOINED,
    /** By the cache. */
    CACHED
  }

  /** A candidate of a goal has its result. In a cycle it has one for each step. */
  record Conclude(int run, Subgoal goal, Candidate candidate, Value value) implements OfRun {}

  /** A candidate was cancelled, since the winner's result, the certificate, covers its head. */
  record Dominate(int run, Subgoal goal, Candidate cancelled, Candidate winner, Value certificate)
      implements OfRun {}

  /**
   * A frame has its result.
   *
   * @param nanos the time spent in it, without that of its subgoals
   * @param work 1, and 1 for each request and each result of its candidates
   */
  record Finish(int run, Subgoal goal, Value value, long nanos, int work) implements OfRun {
    @Override
    public Event untimed() {
      return new Finish(run, goal, value, 0, work);
    }
  }

  /** A frame was closed because nobody waits for it. Its cost is as in {@link Finish}. */
  record Abandon(int run, Subgoal goal, long nanos, int work) implements OfRun {
    @Override
    public Event untimed() {
      return new Abandon(run, goal, 0, work);
    }
  }

  /** Frames that wait only on each other form a component, and start to iterate. */
  record Cycle(int run, List<Subgoal> members) implements OfRun {}

  /** A step of an iteration changed a member's provisional value. */
  record Step(int run, Subgoal goal, Value value) implements OfRun {}

  /** A goal's closure was walked, and does or does not fit a budget. */
  record Walk(int run, Subgoal goal, int budget, boolean fits) implements OfRun {}

  /** The last event. A trace without it was cut short. */
  record Close(long at) implements Event {
    @Override
    public Event untimed() {
      return new Close(0);
    }
  }
}
