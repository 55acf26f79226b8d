package dev.rondo.runtime;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Polls jobs in rounds, on whichever thread drives it.
 *
 * <p>A round selects a bounded number of the jobs that were runnable at its start, and polls each
 * once. What becomes runnable meanwhile, a job that yields included, waits for a later round. A
 * coordinator costs a few small objects until it has a choice to make, so one per query is fine.
 */
public final class Coordinator {
  /** Continuations that spend nothing still end a poll, this many after the quantum. */
  private static final int FREE_STEPS = 16;

  private static final int POLLS_BETWEEN_CLOCK_READS = 16;

  private final Schedule schedule;
  private final Scope root = new Scope(this, false);
  private @Nullable Policy policy;
  private volatile @Nullable Inbox inbox;

  private @Nullable Ticket firstArrival;
  private @Nullable Ticket lastArrival;
  private int runnable;
  private int takenThisRound;
  private boolean inRound;
  private long rounds;
  private long polls;
  private long jobs;
  private long fuel;

  final @Nullable Observer observer;
  @Nullable Job<?> polling;

  /** How many jobs wait for another thread. */
  int wakeSources;

  /** Where a coordinator stands when a call to {@link #drive} returns. */
  public enum State {
    /** There is more to poll. */
    RUNNABLE,
    /** Nothing can run until another thread wakes a job. */
    WAITING,
    /** Jobs wait that only the driver could wake: see {@link #deadlock}. */
    STUCK,
    /** Every job has ended. */
    FINISHED
  }

  /** Makes a coordinator with no jobs. */
  public Coordinator(Schedule schedule) {
    this(schedule, null);
  }

  /** Makes a coordinator that reports to an observer, if one is given. */
  public Coordinator(Schedule schedule, @Nullable Observer observer) {
    this.schedule = schedule;
    this.observer = observer;
  }

  /** Starts a mandatory job that no scope owns. Its failure affects only those who wait for it. */
  public <T> Job<T> spawn(Object label, Task<T> task) {
    return root.fork(label, task);
  }

  /** The task that runs {@code body} in a scope of its own. */
  public <T> Task<T> scoped(Function<Scope, Task<T>> body) {
    return Task.defer(() -> {
      Scope scope = newScope();
      return scope.enclose(Task.defer(() -> body.apply(scope)));
    });
  }

  /** A scope for work that has begun already. The same poll must go on to {@link Scope#enclose}. */
  public Scope newScope() {
    return new Scope(this, true);
  }

  /** Charges the current poll for some work. False means that it is time to yield. */
  public boolean spend(int work) {
    fuel -= work;
    return fuel > 0;
  }

  /** A signal for another thread to give. */
  public Waker newWaker(Object label) {
    return new Waker(this, label);
  }

  /** The outcome of a stage that any thread may complete. Waiting for it is never a deadlock. */
  public <T> Task<T> await(Object label, CompletionStage<T> stage) {
    Promise<T> promise = new Promise<>(label, true);
    CompletionStage<T> _ =
        stage.whenComplete((value, thrown) -> {
          Throwable wrapped = thrown instanceof CompletionException ? thrown.getCause() : null;
          Throwable cause = wrapped != null ? wrapped : thrown;
          post(cause == null ? () -> promise.complete(value) : () -> promise.fail(cause));
        });
    return promise;
  }

  /** From any thread: has the driving thread run {@code action} before its next round. */
  public void post(Runnable action) {
    inbox().post(action);
  }

  /** Has each later {@link #post} or wake-up call {@code listener}, which should see to a drive. */
  public void onWake(Runnable listener) {
    inbox().listener = listener;
  }

  /** Polls at most {@code maxPolls} times, and never blocks. A round may span several calls. */
  public State drive(long maxPolls) {
    if (polling != null) {
      throw new IllegalStateException("a task cannot drive its own coordinator");
    }
    for (long left = maxPolls; left > 0 && !isIdle(); left--) {
      if (!(observer == null ? pollNext() : observer.turn(this::pollNext))) {
        break;
      }
    }
    Inbox posted = inbox;
    if (runnable > 0 || (posted != null && !posted.isEmpty())) {
      return State.RUNNABLE;
    }
    return root.isEmpty() ? State.FINISHED : wakeSources > 0 ? State.WAITING : State.STUCK;
  }

  /** Runs a task to its end on this thread: {@link #spawn}, then {@link #join} with no timeout. */
  public <T> T run(Task<T> task) {
    return join(spawn("main", task), null);
  }

  /**
   * As {@link #spawn} of {@link Task#defer}, then {@link #join}. On a new coordinator that nobody
   * observes, a task that is done as soon as it is made never costs a job.
   */
  public <T> T run(Object label, Supplier<Task<T>> start, @Nullable Duration timeout) {
    long deadline = deadlineAfter(timeout);
    if (observer != null || jobs > 0 || polls > 0 || inbox != null) {
      return join(spawn(label, Task.defer(start)), timeout, deadline);
    }
    rounds++;
    beginPoll();
    Task<T> task;
    try {
      task = start.get();
    } catch (RuntimeException | Error thrown) {
      task = Task.failed(thrown);
    }
    if (task.isDone()) {
      return task.value();
    }
    Job<T> job = root.forkPolled(label, task);
    finishPoll(job, FREE_STEPS - 1);
    return join(job, timeout, deadline);
  }

  /**
   * Drives until a job ends, sleeping while only other threads can help. Before any of the
   * exceptions below, the job is cancelled and drained. A job's own failure is thrown as it is or,
   * if it is checked, in a {@link CompletionException}.
   *
   * @throws DeadlineException if it takes longer than {@code timeout}
   * @throws CancellationException if the thread is interrupted; it stays so
   * @throws DeadlockException if nothing can ever wake it
   */
  public <T> T join(Job<T> job, @Nullable Duration timeout) {
    return join(job, timeout, deadlineAfter(timeout));
  }

  private static long deadlineAfter(@Nullable Duration timeout) {
    return timeout == null ? 0 : System.nanoTime() + timeout.toNanos();
  }

  private <T> T join(Job<T> job, @Nullable Duration timeout, long deadline) {
    while (true) {
      State state = drive(POLLS_BETWEEN_CLOCK_READS);
      if (job.isSettled()) {
        return valueOf(job);
      }
      long nanosLeft = timeout == null ? Long.MAX_VALUE : deadline - System.nanoTime();
      if (state == State.STUCK) {
        throw drained(job, deadlock());
      } else if (Thread.currentThread().isInterrupted()) {
        throw drained(job, new CancellationException("the thread was interrupted"));
      } else if (timeout != null && nanosLeft <= 0) {
        throw drained(job, new DeadlineException(timeout));
      } else if (state == State.WAITING) {
        inbox().sleep(nanosLeft);
      }
    }
  }

  /** Cancels a job between polls, on the driving thread, as a turn of its own. */
  public void abort(Job<?> job) {
    if (observer == null) {
      job.cancel();
      return;
    }
    observer.turn(() -> {
      observer.aborted(job);
      job.cancel();
      return job;
    });
  }

  /** Who waits on what, for a coordinator that is {@link State#STUCK}. */
  public DeadlockException deadlock() {
    return new DeadlockException(root);
  }

  /** How many rounds have started. */
  public long rounds() {
    return rounds;
  }

  /** How many polls have started. */
  public long polls() {
    return polls;
  }

  long nextJobId() {
    return jobs++;
  }

  void schedule(Job<?> job) {
    runnable++;
    reissue(job);
    if (observer != null) {
      observer.scheduled(job);
    }
  }

  void unschedule(Job<?> job) {
    runnable -= job.ticket == null ? 0 : 1;
    job.ticket = null;
  }

  /** Queues a runnable job under its priority as it is now. */
  void reissue(Job<?> job) {
    Ticket ticket = new Ticket(job, job.priority());
    job.ticket = ticket;
    if (lastArrival == null) {
      firstArrival = ticket;
    } else {
      lastArrival.nextArrival = ticket;
    }
    lastArrival = ticket;
  }

  /** Spares an observer a turn in which nothing would happen. */
  private boolean isIdle() {
    return runnable == 0 && !inRound && inbox == null;
  }

  private boolean pollNext() {
    Ticket ticket = nextTicket();
    if (ticket != null) {
      poll(ticket);
    }
    return ticket != null;
  }

  private @Nullable Ticket nextTicket() {
    if (inRound && policy != null && takenThisRound < schedule.roundBound()) {
      Ticket ticket = policy.take(takenThisRound++);
      if (ticket != null) {
        return ticket;
      }
    }
    inRound = false;
    Inbox posted = inbox;
    if (posted != null) {
      posted.runArrived();
    }
    return runnable == 0 ? null : startRound();
  }

  private Ticket startRound() {
    rounds++;
    if (observer != null) {
      observer.roundStarted(rounds, runnable);
    }
    Ticket arrival = firstArrival;
    boolean alone = runnable == 1 && arrival == lastArrival;
    firstArrival = null;
    lastArrival = null;
    if (alone && arrival != null && arrival.isLive()) {
      return arrival;
    }
    if (policy == null) {
      policy = schedule.policy().get();
    }
    while (arrival != null) {
      Ticket next = arrival.nextArrival;
      arrival.nextArrival = null;
      if (arrival.isLive()) {
        policy.offer(arrival);
      }
      arrival = next;
    }
    inRound = true;
    takenThisRound = 1;
    Ticket first = policy.take(0);
    if (first == null) {
      throw new IllegalStateException("the policy took none of " + runnable + " runnable tasks");
    }
    return first;
  }

  private void poll(Ticket ticket) {
    Job<?> job = ticket.job();
    if (!ticket.isLive()) {
      throw new IllegalStateException("the policy took a used ticket of `" + job + "`");
    }
    job.ticket = null;
    runnable--;
    beginPoll();
    if (observer != null) {
      observer.polled(job);
    }
    finishPoll(job, FREE_STEPS);
  }

  private void beginPoll() {
    polls++;
    fuel = schedule.quantum();
  }

  private void finishPoll(Job<?> job, int freeSteps) {
    polling = job;
    try {
      job.poll((long) schedule.quantum() + freeSteps);
    } finally {
      polling = null;
    }
  }

  private RuntimeException drained(Job<?> job, RuntimeException reason) {
    abort(job);
    while (!job.isSettled()) {
      drive(1);
    }
    return reason;
  }

  private static <T> T valueOf(Job<T> job) {
    Throwable failure = job.failure();
    if (failure instanceof Error error) {
      throw error;
    } else if (failure != null) {
      throw failure instanceof RuntimeException thrown ? thrown : new CompletionException(failure);
    }
    return job.value();
  }

  private Inbox inbox() {
    Inbox made = inbox;
    if (made != null) {
      return made;
    }
    synchronized (root) {
      made = inbox;
      if (made == null) {
        made = new Inbox();
        inbox = made;
      }
      return made;
    }
  }
}
