package dev.rondo;

import dev.rondo.Outcome.Entry;
import dev.rondo.Outcome.Residual;
import dev.rondo.Query.State;
import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Job;
import dev.rondo.runtime.Promise;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Type inference for one body: its variables, and the obligations that constrain them. An undecided
 * obligation sleeps until one of its variables is bound. The {@link Outcome} does not depend on the
 * order in which obligations were registered.
 *
 * <p>A parameter that no quantifier binds is a rigid type, as a function's are in its body. Take
 * them all from one {@link dev.rondo.program.Params}. One thread at a time may use a context, and
 * any number of contexts may share a solver.
 *
 * @param <T> the host's tags, such as source positions
 */
public final class InferenceContext<T> implements AutoCloseable {
  private static final int POLLS_BETWEEN_CLOCK_READS = 16;

  private final Solver solver;
  private final @Nullable Duration timeout;
  private final Coordinator coordinator;
  private final Trail trail = new Trail();
  private final Unknowns unknowns;
  private final Waves<T> waves;
  private final ArrayList<Obligation<T>> obligations = new ArrayList<>();
  private final ArrayList<Job<?>> tasks = new ArrayList<>();
  private final Semaphore woken = new Semaphore(0);
  private volatile Runnable listener = () -> {};
  private long steps;
  private boolean closed;
  private @Nullable Throwable failure;

  InferenceContext(Solver solver, Engine engine) {
    this.solver = solver;
    this.timeout = engine.options.timeout();
    this.coordinator = new Coordinator(engine.options.schedule());
    this.unknowns = new Unknowns(trail, engine.options.limits().size());
    this.waves = new Waves<>(engine, coordinator, trail, unknowns, this::fail);
    coordinator.onWake(() -> {
      woken.release();
      listener.run();
    });
  }

  /** A fresh variable for any type. */
  public Term newVariable() {
    return newVariable(Sort.TYPE);
  }

  /** A fresh variable for a type, an integer or float type, a lifetime or a constant. */
  public Term newVariable(Sort sort) {
    if (sort == Sort.GOAL) {
      throw new IllegalArgumentException("a variable cannot stand for a goal");
    }
    return unknowns.fresh(sort);
  }

  /**
   * The term with every bound variable replaced by its value.
   *
   * @throws TypeTooDeepException if that is nested deeper than the size limit
   */
  public Term resolve(Term term) {
    return unknowns.resolve(term);
  }

  /**
   * Makes two terms equal at once, or returns false and changes nothing. If only the solver can
   * finish, as for a projection, it returns true and the equation becomes an obligation.
   */
  public boolean unify(Environment environment, Term left, Term right, T tag) {
    return relate(environment, left, right, false, tag);
  }

  /** Like {@link #unify}, but makes the first type a subtype of the second. */
  public boolean subtype(Environment environment, Term subtype, Term supertype, T tag) {
    return relate(environment, subtype, supertype, true, tag);
  }

  /** The type with each projection replaced by a variable, which an obligation will bind. */
  public Term normalize(Environment environment, Term type, T tag) {
    if (!type.has(Term.ALIASES)) {
      return type;
    }
    Term normalized = newVariable();
    unify(environment, type, normalized, tag);
    return unknowns.shallow(normalized);
  }

  /**
   * Registers a goal that must hold. Nothing is searched until the context is run.
   *
   * @throws IllegalArgumentException if it is no goal, or two of its parameters have one number
   */
  public Obligation<T> require(Environment environment, Term goal, T tag) {
    // A mistake shows here, rather than in every later run.
    ClosedGoal.check(unknowns, environment, goal);
    Obligation<T> obligation = new Obligation<>(environment, goal, tag);
    trail.append(obligations, obligation);
    waves.wake(obligation);
    return obligation;
  }

  /** Whether a goal could hold as things stand. It blocks, and binds and registers nothing. */
  public Verdict evaluate(Environment environment, Term goal) {
    return solver.solve(ClosedGoal.of(unknowns, environment, goal, false).term()).verdict();
  }

  /**
   * The proof of an obligation as things stand, or the reasons why it has none. It blocks. The
   * unknowns of a root cause are named as this context's variables are printed.
   */
  public Explanation explain(Obligation<T> obligation) {
    ClosedGoal goal = ClosedGoal.of(unknowns, obligation.environment, obligation.goal, true);
    return solver.explain(goal.term());
  }

  /** Marks a point to go back to. Host tasks hear nothing of what is rolled back. */
  public Snapshot snapshot() {
    long stepsBefore = steps;
    return new Snapshot(
        trail,
        () -> {
          if (steps != stepsBefore) {
            waves.interrupt();
          }
        });
  }

  /**
   * Starts a host task, which takes turns with the obligations while the context is run. It may use
   * the context, except to run it, and must end a snapshot before it waits. If it fails, so does
   * that run.
   */
  public <R> Job<R> spawn(Object label, Task<R> task) {
    waves.hostTaskStarted();
    Task<R> watched =
        task.recover(thrown -> {
          fail(thrown);
          return Task.failed(thrown);
        });
    Job<R> job = coordinator.spawn(label, watched.ensuring(() -> waves.hostTasks--));
    tasks.add(job);
    return job;
  }

  /** For a host task: the term, resolved, once it is more than a variable. */
  public Task<Term> known(Term term) {
    return Task.defer(() -> {
      Term head = unknowns.shallow(term);
      if (head.kind() != Kind.VARIABLE) {
        return Task.done(resolve(head));
      }
      Promise<Unit> bound = new Promise<>(head);
      unknowns.onBinding(head, () -> trail.whenPermanent(() -> bound.complete(Unit.UNIT)));
      return bound.thenCompose(_ -> known(head));
    });
  }

  /** For a host task: the outcome of a stage that any thread may complete. A run waits for it. */
  public <R> Task<R> await(CompletionStage<R> stage) {
    return coordinator.await("a stage of the host's", stage);
  }

  /**
   * Runs obligations and host tasks for at most this many polls, without blocking. It is {@code
   * DONE} when all that is left sleeps. If the host or one of its tasks throws, so does this; the
   * obligations under way are asked again by the next run.
   *
   * @throws IllegalStateException if it is closed, or a snapshot is open while host tasks are alive
   */
  public State step(long maxPolls) {
    steps++;
    woken.drainPermits();
    Coordinator.State state = drive(0);
    for (long left = maxPolls; left > 0 && state == Coordinator.State.RUNNABLE; left--) {
      state = drive(1);
    }
    return switch (state) {
      case RUNNABLE -> State.RUNNABLE;
      case WAITING -> State.WAITING;
      case STUCK, FINISHED -> State.DONE;
    };
  }

  /** Has each late reply call {@code onWake}, which should see to another {@link #step}. */
  public void onWake(Runnable onWake) {
    listener = onWake;
  }

  /**
   * Runs until all that is left sleeps. It costs only what has woken since the last run. It throws
   * as {@link #step} does and, with the timeout counted for the whole call, as {@link
   * Solver#solve}.
   */
  public void propagate() {
    Deadline deadline = Deadline.after(timeout);
    for (State state; (state = step(POLLS_BETWEEN_CLOCK_READS)) != State.DONE; ) {
      try {
        deadline.check();
      } catch (CancellationException stopped) {
        waves.interrupt();
        throw stopped;
      }
      if (state == State.WAITING) {
        sleep(deadline.nanosLeft());
      }
    }
  }

  /**
   * {@link #propagate}, then a report on every obligation. The context stays usable, so a host may
   * bind what stays ambiguous to its defaults and finish again.
   */
  public Outcome<T> finish() {
    propagate();
    List<Entry<T>> entries =
        List.ofAll(obligations)
            .map(it -> new Entry<>(it, shown(it.goal), it.status.stalledOn(), it.status.causes()))
            .sorted(Comparator.comparing(Entry::goal));
    return new Outcome<>(
        entries.filter(it -> it.obligation().verdict() == Verdict.YES),
        entries.filter(it -> it.obligation().verdict() == Verdict.NO),
        entries.filter(it -> it.obligation().verdict() == Verdict.MAYBE),
        residuals(),
        List.ofAll(tasks).filter(job -> !job.isSettled()).map(Job::label));
  }

  /** Cancels and drains its searches and host tasks. It can still resolve and explain. */
  @Override
  public void close() {
    closed = true;
    tasks.forEach(Job::cancel);
    waves.stop();
    coordinator.drive(Long.MAX_VALUE);
  }

  private boolean relate(Environment environment, Term left, Term right, boolean subtype, T tag) {
    Unknowns.Rest rest = unknowns.relate(left, right, subtype);
    if (rest != null && rest.undecided()) {
      require(environment, subtype ? Goals.subtype(left, right) : Goals.equal(left, right), tag);
    } else if (rest != null) {
      waves.leaveToHost(rest.residual(), tag);
    }
    return rest != null;
  }

  private List<Residual<T>> residuals() {
    return List.ofAll(waves.residuals)
        .map(it -> new Residual<>(shown(it.constraint()), it.tag()))
        .filter(it -> it.constraint().arg(0) != it.constraint().arg(1))
        .filter(it -> it.constraint().arg(0) != Types.STATIC)
        .distinct()
        .sorted(Comparator.comparing(Residual::constraint));
  }

  private Term shown(Term term) {
    return unknowns.resolveOr(term, term);
  }

  private Coordinator.State drive(int polls) {
    if (closed || (waves.hostTasks > 0 && trail.depth() > 0)) {
      throw new IllegalStateException(
          closed ? "the context is closed" : "host tasks cannot run while a snapshot is open");
    }
    Coordinator.State state = coordinator.drive(polls);
    Throwable thrown = failure;
    if (thrown == null) {
      return state;
    }
    failure = null;
    waves.interrupt();
    if (thrown instanceof Error error) {
      throw error;
    }
    throw thrown instanceof RuntimeException unchecked
        ? unchecked
        : new CompletionException(thrown);
  }

  /** The next drive throws it. */
  private void fail(Throwable thrown) {
    failure = thrown;
  }

  private void sleep(long nanos) {
    try {
      var _ = woken.tryAcquire(nanos, TimeUnit.NANOSECONDS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
