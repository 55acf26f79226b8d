package dev.rondo;

import dev.rondo.Obligation.Status;
import dev.rondo.Outcome.Residual;
import dev.rondo.Query.State;
import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Job;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import dev.rondo.runtime.Waker;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Puts an {@link InferenceContext}'s obligations to the solver, as jobs on its coordinator.
 *
 * <p>All that are awake form a wave, and are asked against the same bindings. Answers that may bind
 * wait for the whole wave and are then applied in the structural order of their goals, so neither
 * the order of registration nor that of arrival shows. One that clashes is asked again.
 */
final class Waves<T> {
  /** Searches share only what they have finished, so more at once would mostly repeat work. */
  private static final int MOST_RUNNING = 16;

  private static final int POLLS_IN_A_TURN = 4;
  private static final int WORK_OF_ASKING = 64;

  private static final Comparator<Ask<?>> STRUCTURAL_ORDER =
      Comparator.comparing((Ask<?> ask) -> ask.goal.term()).thenComparing(ask -> ask.goal.open());

  final ArrayList<Residual<T>> residuals = new ArrayList<>();

  /** How many host tasks are alive. */
  int hostTasks;

  private final Engine engine;
  private final Coordinator coordinator;
  private final Trail trail;
  private final Unknowns unknowns;
  private final Consumer<Throwable> onFailure;

  /** The next wave; the rest of this one; its searches; and its answers that wait for those. */
  private Set<Obligation<T>> awake = new LinkedHashSet<>();

  private final ArrayDeque<Obligation<T>> unasked = new ArrayDeque<>();
  private Map<Ask<T>, Job<Unit>> searching = new LinkedHashMap<>();
  private final ArrayList<Ask<T>> answered = new ArrayList<>();

  /** Of the searches for one goal, one runs and the rest then find its answer in the cache. */
  private final Map<Term, Ask<T>> leaders = new HashMap<>();

  /** Of the searches: those that do not wait for the host, and those that may bind. */
  private int running;

  private int mayBind;
  private boolean advancing;

  private static final class Ask<T> {
    final Obligation<T> obligation;
    final ClosedGoal goal;
    final Query query;

    Ask(Obligation<T> obligation, ClosedGoal goal, Engine engine) {
      this.obligation = obligation;
      this.goal = goal;
      this.query = new Query(engine, goal.term(), Deadline.NONE);
    }
  }

  Waves(
      Engine engine,
      Coordinator coordinator,
      Trail trail,
      Unknowns unknowns,
      Consumer<Throwable> onFailure) {
    this.engine = engine;
    this.coordinator = coordinator;
    this.trail = trail;
    this.unknowns = unknowns;
    this.onFailure = onFailure;
  }

  /** Has an obligation asked in the next wave. */
  void wake(Obligation<T> obligation) {
    change(obligation, Status.AWAKE);
  }

  void leaveToHost(List<Term> constraints, T tag) {
    constraints.forEach(it -> trail.append(residuals, new Residual<>(it, tag)));
  }

  /** Drains the searches under way. Their wave is asked again, whole, when the context goes on. */
  void interrupt() {
    searching.forEach((ask, job) -> {
      job.cancel();
      ask.query.close();
      awake.add(ask.obligation);
    });
    answered.forEach(ask -> awake.add(ask.obligation));
    awake.addAll(unasked);
    searching = new LinkedHashMap<>();
    leaders.clear();
    answered.clear();
    unasked.clear();
    running = 0;
    mayBind = 0;
    if (!awake.isEmpty()) {
      resume();
    }
  }

  /** Drains the searches under way, and forgets what was to be asked. */
  void stop() {
    interrupt();
    awake.clear();
  }

  void hostTaskStarted() {
    hostTasks++;
    resume();
  }

  private void resume() {
    if (!advancing) {
      advancing = true;
      coordinator.spawn("obligations", reported(Task.defer(this::advance)));
    }
  }

  private Task<Unit> advance() {
    boolean more = false;
    try {
      more = advanceForAPoll();
    } finally {
      advancing = more;
    }
    return more ? Task.yieldNow().thenCompose(_ -> advance()) : Task.unit();
  }

  /** False if nothing can go on until a search ends or an obligation wakes. */
  private boolean advanceForAPoll() {
    do {
      if (!unasked.isEmpty() && running < MOST_RUNNING) {
        ask(unasked.element());
        unasked.remove();
      } else if (!unasked.isEmpty()
          || awaitsSearches()
          || (answered.isEmpty() && awake.isEmpty())) {
        return false;
      } else if (!answered.isEmpty()) {
        answered.sort(STRUCTURAL_ORDER);
        answered.forEach(this::apply);
        answered.clear();
      } else {
        for (Obligation<T> obligation : awake) {
          if (obligation.status == Status.AWAKE) {
            unasked.add(obligation);
          }
        }
        awake = new LinkedHashSet<>(); // Clearing would cost its largest size each time.
      }
    } while (coordinator.spend(WORK_OF_ASKING));
    return true;
  }

  /** A late reply may be waiting for a host task, and that task for what this wave would bind. */
  private boolean awaitsSearches() {
    return mayBind > 0 && (running > 0 || hostTasks == 0);
  }

  private void ask(Obligation<T> obligation) {
    ClosedGoal goal = ClosedGoal.of(unknowns, obligation.environment, obligation.goal, false);
    Ask<T> ask = new Ask<>(obligation, goal, engine);
    if (!leaders.containsKey(goal.term()) && ask.query.step(1) == State.DONE) {
      take(ask);
      return;
    }
    leaders.putIfAbsent(goal.term(), ask);
    running++;
    mayBind += goal.variables().isEmpty() ? 0 : 1;
    searching.put(ask, coordinator.spawn(goal.open(), reported(Task.defer(() -> search(ask)))));
  }

  private Task<Unit> search(Ask<T> ask) {
    boolean leads = leaders.computeIfAbsent(ask.goal.term(), _ -> ask) == ask;
    State state = leads ? ask.query.step(POLLS_IN_A_TURN) : State.RUNNABLE;
    if (state == State.RUNNABLE) {
      return Task.yieldNow().thenCompose(_ -> search(ask));
    }
    leaders.remove(ask.goal.term());
    running--;
    resume();
    if (state == State.WAITING) {
      return replyTo(ask.query)
          .thenCompose(_ -> {
            running++;
            return search(ask);
          });
    }
    take(ask);
    searching.remove(ask);
    mayBind -= ask.goal.variables().isEmpty() ? 0 : 1;
    return Task.unit();
  }

  /** The reply may have come before there was a listener. */
  private Task<Unit> replyTo(Query query) {
    Waker waker = coordinator.newWaker("the host's reply");
    query.onWake(waker::wake);
    return query.step(0) == State.WAITING ? waker.woken() : Task.unit();
  }

  private void take(Ask<T> ask) {
    if (ask.query.answer().isNo()) {
      change(ask.obligation, Status.FAILED);
    } else if (ask.goal.variables().isEmpty()) {
      apply(ask);
    } else {
      answered.add(ask);
    }
  }

  private void apply(Ask<T> ask) {
    Answer answer = ask.query.answer();
    Obligation<T> obligation = ask.obligation;
    List<Term> variables = ask.goal.variables();
    boolean stale = !unknowns.areUnbound(variables);
    List<Term> residual =
        answer.isOverflow() || (variables.isEmpty() && answer.residual().isEmpty())
            ? List.empty()
            : unknowns.apply(variables, answer.bindings().values().toList(), answer.residual());
    if (answer.isYes() && residual != null) {
      leaveToHost(residual, obligation.tag());
      change(obligation, Status.PROVED);
    } else if (stale) {
      wake(obligation);
    } else {
      List<Term> open = unknowns.openIn(variables);
      sleep(obligation, new Status(Verdict.MAYBE, open, answer.causes()));
    }
  }

  private void sleep(Obligation<T> obligation, Status asleep) {
    change(obligation, asleep);
    Runnable wakeIfStillAsleep =
        () -> {
          if (obligation.status == asleep) {
            wake(obligation);
          }
        };
    asleep.stalledOn().forEach(variable -> unknowns.onBinding(variable, wakeIfStillAsleep));
  }

  private void change(Obligation<T> obligation, Status status) {
    Status before = obligation.status;
    set(obligation, status);
    trail.onRollback(() -> set(obligation, before));
    if (status.verdict() != Verdict.MAYBE) {
      trail.whenPermanent(obligation::announce);
    }
  }

  private void set(Obligation<T> obligation, Status status) {
    obligation.status = status;
    if (status == Status.AWAKE) {
      awake.add(obligation);
      resume();
    }
  }

  /** What fails is still listed in its wave, so {@link #interrupt} has it asked again. */
  private Task<Unit> reported(Task<Unit> task) {
    return task.recover(thrown -> {
      onFailure.accept(thrown);
      return Task.unit();
    });
  }
}
