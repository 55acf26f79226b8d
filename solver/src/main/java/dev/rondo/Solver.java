package dev.rondo;

import dev.rondo.program.Edit;
import dev.rondo.program.Host;
import dev.rondo.runtime.Coordinator;
import dev.rondo.search.Inquiry;
import dev.rondo.search.Result;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;

/**
 * Answers goals about one program, and remembers what it has found. It is safe to share between
 * threads, and no answer depends on who asked what before.
 */
public final class Solver implements AutoCloseable {
  private final Engine engine;
  private final Dispatcher dispatcher;

  private Solver(Host host, Options options) {
    this.engine = new Engine(host, options);
    this.dispatcher = new Dispatcher(engine);
  }

  /** A solver with the default options. */
  public static Solver of(Host host) {
    return of(host, Options.DEFAULT);
  }

  /** A solver that reads {@code host} as its proofs need to. */
  public static Solver of(Host host, Options options) {
    return new Solver(host, options);
  }

  /**
   * The answer to a goal, found on this thread and any other workers. If the host throws, so does
   * this.
   *
   * @throws IllegalArgumentException if the term is no goal, or has a parameter that nothing binds
   * @throws java.util.concurrent.CancellationException if the thread is interrupted or, as a {@link
   *     dev.rondo.runtime.DeadlineException}, the timeout passes
   */
  public Answer solve(Term goal) {
    return dispatcher.solve(goal);
  }

  /**
   * The answers to goals, each found when it is asked for. That is faster than a loop over {@link
   * #solve}, and throws as it does; after that, the iterator goes on with the next goal. It takes a
   * few dozen goals from {@code goals} at a time.
   */
  public Iterator<Answer> solveEach(Iterable<Term> goals) {
    return dispatcher.solveEach(goals);
  }

  /** The answers to goals, in their order. It throws as {@link #solve} does, if any goal does. */
  public List<Answer> solveAll(List<Term> goals) {
    return dispatcher.solveAll(goals, java.util.List.of());
  }

  /**
   * {@link #solveAll(List)}, with a hint at who should do what. A poor one costs only time.
   *
   * @param placement for each worker, the positions in {@code goals} that it takes first, in order
   */
  public List<Answer> solveAll(List<Term> goals, List<List<Integer>> placement) {
    return dispatcher.solveAll(
        goals, placement.map(lane -> lane.toJavaStream().mapToInt(it -> it).toArray()).asJava());
  }

  /**
   * A query for the caller to {@linkplain Query#step step}. Nothing is searched until then.
   *
   * @throws IllegalArgumentException if the term is no goal, or has a parameter that nothing binds
   */
  public Query start(Term goal) {
    return new Query(engine, goal, Deadline.after(engine.options.timeout()));
  }

  /**
   * The answer to a goal, without blocking. A few polls run on this thread, which is enough for
   * most goals, and the rest on shared daemon threads, which the future's callbacks should not
   * block. It fails where {@link #solve} would throw. Cancelling it drains the query.
   */
  public CompletableFuture<Answer> solveAsync(Term goal) {
    try {
      return Background.answerTo(start(goal));
    } catch (RuntimeException refused) {
      return CompletableFuture.failedFuture(refused);
    }
  }

  /** This solver for Project Reactor, none of which is loaded until this is called. */
  public ReactiveSolver reactive() {
    return new ReactiveSolver(this);
  }

  /**
   * A context in which to infer the types of one body.
   *
   * @param <T> the host's tags for its obligations
   */
  public <T> InferenceContext<T> newContext() {
    return new InferenceContext<>(this, engine);
  }

  /**
   * The answer to a goal with its proof, or with the reasons why it has none. This is a pass of its
   * own, which costs {@link #solve} nothing; it throws as that does.
   */
  public Explanation explain(Term goal) {
    Options options = engine.options;
    Deadline deadline = Deadline.after(options.timeout());
    // The search itself is a query like any other, for workers, traces and the cache's bound.
    solve(goal);
    Question question = new Question(engine.sideSpace(), goal);
    Inquiry inquiry =
        new Inquiry(question.space, new Coordinator(options.schedule()), options.timeout());
    Result result = inquiry.answer(question.goal, inquiry.workLimit());
    Answer answer = question.answer(result);
    if (!result.isYes()) {
      return new Diagnosis(inquiry, deadline, new NearMisses(engine.cache.rules::implsOf)::of)
          .explain(question, result, answer);
    }
    Steps steps = new Steps(question.universals());
    return new Explanation(
        answer,
        new ProofBuilder(inquiry, deadline).prove(question.goal, result, steps),
        List.empty());
  }

  /**
   * The distinct solutions of a goal with unknowns, smallest first. Nothing is searched until the
   * first is asked for.
   *
   * @throws IllegalArgumentException if the term is no goal, or has a parameter that nothing binds
   */
  public Solutions solutions(Term goal) {
    return new Solutions(engine.sideSpace(), goal, engine.options);
  }

  /**
   * Changes the program, and forgets the answers that read what changed. Queries that begin later
   * see all of the edit. One that began earlier gives the answer of one whole program, old or new,
   * or throws {@link dev.rondo.program.ProgramEditedException}.
   */
  public void edit(Edit edit) {
    engine.edit(edit);
  }

  /** What it has done so far. */
  public Stats stats() {
    return engine.counters.stats(dispatcher.handOvers(), engine.cache.space().size());
  }

  /** For the trace module. To record a solver, use {@code dev.rondo.trace.Recording}. */
  public Tap tap() {
    return new Tap(engine);
  }

  /** Frees the cache, and waits for the solver's own threads to end. */
  @Override
  public void close() {
    dispatcher.close();
    engine.close();
  }
}
