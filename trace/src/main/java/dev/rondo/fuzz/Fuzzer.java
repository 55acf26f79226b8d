package dev.rondo.fuzz;

import dev.rondo.Answer;
import dev.rondo.Limits;
import dev.rondo.Solver;
import dev.rondo.program.Host;
import dev.rondo.term.Term;
import dev.rondo.trace.Recording;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Compares the whole answers of some goals, in any trial, with those of a cold, plain solver. */
public final class Fuzzer {
  /** Terms are walked recursively. Only the pages that a deep term touches are ever used. */
  private static final long STACK_BYTES = 1L << 28;

  /** A shorter batch is not divided among workers, so its goals are repeated. */
  private static final int LEAST_BATCH = 16;

  /** Under a higher work limit, each repetition of a goal could cost seconds. */
  private static final int MOST_WORK_REPEATED = 1_000;

  /**
   * A goal may take this long, and a multiple of what all goals took cold. An unlucky schedule may
   * spend the whole work limit on one that was quick, so each unit of that adds a millisecond.
   */
  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(30);

  private static final int MOST_SLOWDOWN = 200;
  private static final int LEAST_TIGHTENED_WORK = 4_000;

  /** The trace of a search that never ends would fill a disk. */
  private static final Duration RECORDED_OF_A_HANG = Duration.ofMillis(500);

  /** Idle threads end by themselves, and none keeps the process alive. */
  private static final Executor THREADS =
      Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(null, task, "rondo-fuzz", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
      });

  final Host host;
  final Vector<Term> goals;
  final Limits limits;
  final Subject subject;
  private final Vector<Answer> expected;
  private final Duration patience;

  /** Solves each goal once, for the answers that every trial must give. */
  public Fuzzer(Host host, Iterable<Term> goals, Limits limits, Subject subject) {
    this.host = host;
    this.goals = Vector.ofAll(goals);
    this.limits = limits;
    this.subject = subject;
    long start = System.nanoTime();
    try (Solver cold = Solver.of(host, Trial.PLAIN.with(Knob.CACHE, 0).options(limits))) {
      this.expected = this.goals.map(goal -> subject.around(cold).apply(goal));
    }
    this.patience =
        LEAST_PATIENCE
            .plusMillis(limits.work())
            .plusNanos(MOST_SLOWDOWN * (System.nanoTime() - start));
  }

  /**
   * A fuzzer with a lower work limit if that gives the same answers, and otherwise this one. Beside
   * an explosion a trial's time is in proportion to the limit.
   */
  public Fuzzer tightened() {
    for (int work = LEAST_TIGHTENED_WORK; work < limits.work() / 2; work *= 4) {
      Fuzzer tighter = new Fuzzer(host, goals, limits.withWork(work), subject);
      if (tighter.expected.equals(expected)) {
        return tighter;
      }
    }
    return this;
  }

  /** The limits of every answer. */
  public Limits limits() {
    return limits;
  }

  /** The answers that every trial must give, in the order of the goals. */
  public List<Answer> expected() {
    return expected.toList();
  }

  /** Runs one trial, and returns the first difference that it shows. A hang is one too. */
  public Option<Difference> run(Trial trial) {
    try (Solver solver = solver(trial, patience)) {
      return run(trial, solver);
    }
  }

  /** Runs the trial of a difference again, into a trace file. */
  void record(Difference difference, Path file) {
    Trial trial = difference.trial();
    try (Solver solver = solver(trial, difference.isTimeout() ? RECORDED_OF_A_HANG : patience);
        Recording recording = Recording.start(solver, file)) {
      run(trial, solver);
    }
  }

  private Solver solver(Trial trial, Duration timeout) {
    return Solver.of(new VariedHost(host, trial), trial.options(limits).withTimeout(timeout));
  }

  private Option<Difference> run(Trial trial, Solver solver) {
    Function<Term, Answer> answers = subject.around(solver);
    boolean together =
        trial.get(Knob.BATCH) + trial.get(Knob.INTERLEAVE) > 0 && subject == Subject.SOLVER;
    // Without a common start, one thread could be done before the next began, and none would race.
    Phaser start = new Phaser(trial.get(Knob.THREADS));
    IntFunction<Option<Difference>> asker =
        thread -> {
          start.arriveAndAwaitAdvance();
          return together ? askTogether(solver, trial, thread) : ask(answers, trial, thread);
        };
    List<CompletableFuture<Option<Difference>>> others =
        List.range(1, trial.get(Knob.THREADS))
            .map(thread -> CompletableFuture.supplyAsync(() -> asker.apply(thread), THREADS));
    Option<Difference> own = asker.apply(0);
    return others.map(CompletableFuture::join).foldLeft(own, Option::orElse);
  }

  private Option<Difference> ask(Function<Term, Answer> answers, Trial trial, int thread) {
    return order(trial, thread, trial.get(Knob.PASSES))
        .iterator()
        .flatMap(at -> compare(at, Try.ofSupplier(() -> answers.apply(goals.get(at))), trial))
        .headOption();
  }

  private Option<Difference> askTogether(Solver solver, Trial trial, int thread) {
    boolean batch = trial.get(Knob.BATCH) == 1;
    int leastPasses =
        batch && limits.work() <= MOST_WORK_REPEATED
            ? 1 + LEAST_BATCH / Math.max(1, goals.size())
            : 1;
    List<Integer> order = order(trial, thread, Math.max(trial.get(Knob.PASSES), leastPasses));
    List<Term> asked = order.map(goals::get);
    long seed = (long) trial.get(Knob.SEED) + thread;
    Try<Vector<Answer>> answers =
        Try.ofSupplier(
                () -> batch ? solver.solveAll(asked) : Interleaving.solveAll(solver, asked, seed))
            .map(List::toVector);
    return order
        .zipWithIndex((at, place) -> compare(at, answers.map(all -> all.get(place)), trial))
        .foldLeft(Option.none(), Option::orElse);
  }

  /** The positions of the goals, as one thread asks them. */
  private List<Integer> order(Trial trial, int thread, int passes) {
    List<Integer> all = List.range(0, goals.size());
    return List.range(0, passes)
        .flatMap(pass -> trial.shuffledBy(Knob.REORDER, all, thread * 64 + pass));
  }

  private Option<Difference> compare(int at, Try<Answer> actual, Trial trial) {
    return actual.contains(expected.get(at))
        ? Option.none()
        : Option.some(new Difference(goals.get(at), expected.get(at), actual, trial));
  }
}
