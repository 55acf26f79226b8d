package dev.rondo;

import dev.rondo.program.Host;
import dev.rondo.rules.Rules;
import dev.rondo.runtime.Coordinator;
import dev.rondo.search.Inquiry;
import dev.rondo.search.Query;
import dev.rondo.search.Result;
import dev.rondo.search.SearchSpace;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.concurrent.atomic.LongAdder;

/**
 * Answers goals about one program, and remembers what it has found. It is safe to share between
 * threads, and no answer depends on who asked what before.
 */
public final class Solver implements AutoCloseable {
  private final Options options;
  private final Rules rules;
  private volatile SearchSpace space;
  private final LongAdder searches = new LongAdder();
  private final LongAdder rounds = new LongAdder();
  private final LongAdder polls = new LongAdder();

  private Solver(Host host, Options options) {
    this.options = options;
    this.rules = new Rules(host, options.limits().size());
    this.space = newSpace();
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
   * The answer to a goal, found on this thread. If the host throws, so does this.
   *
   * @throws IllegalArgumentException if the term is no goal, or has a parameter that nothing binds
   * @throws java.util.concurrent.CancellationException if the thread is interrupted or, as a {@link
   *     dev.rondo.runtime.DeadlineException}, the timeout passes
   */
  public Answer solve(Term goal) {
    Question question = new Question(space, goal);
    Result result = question.space.cached(question.goal);
    return question.answer(result != null ? result : search(question));
  }

  /** The answers to goals, in their order. */
  public List<Answer> solveAll(List<Term> goals) {
    return goals.map(this::solve);
  }

  /**
   * The answer to a goal with its proof, or with the reasons why it has none. This is a pass of its
   * own, which costs {@link #solve} nothing; it throws as that does.
   */
  public Explanation explain(Term goal) {
    Question question = new Question(space, goal);
    Inquiry inquiry =
        new Inquiry(question.space, new Coordinator(options.schedule()), options.timeout());
    Result result = inquiry.answer(question.goal, inquiry.workLimit());
    Answer answer = question.answer(result);
    if (!result.isYes()) {
      return new Diagnosis(inquiry, new NearMisses(rules::implsOf)::of)
          .explain(question, result, answer);
    }
    Steps steps = new Steps(question.universals());
    return new Explanation(
        answer, new ProofBuilder(inquiry).prove(question.goal, result, steps), List.empty());
  }

  /**
   * The distinct solutions of a goal with unknowns, smallest first. Nothing is searched until the
   * first is asked for.
   *
   * @throws IllegalArgumentException if the term is no goal, or has a parameter that nothing binds
   */
  public Solutions solutions(Term goal) {
    return new Solutions(space, goal, options);
  }

  /** What it has done so far. */
  public Stats stats() {
    return new Stats(searches.sum(), rounds.sum(), polls.sum(), space.size());
  }

  /** Frees the cache. */
  @Override
  public void close() {
    space = newSpace();
  }

  private Result search(Question question) {
    Coordinator coordinator = new Coordinator(options.schedule());
    try {
      return coordinator.join(
          coordinator.spawn(
              question.goal, Query.solve(question.space, question.goal, coordinator, null)),
          options.timeout());
    } finally {
      searches.increment();
      rounds.add(coordinator.rounds());
      polls.add(coordinator.polls());
      if (question.space == space && question.space.size() > options.cacheCapacity()) {
        space = newSpace();
      }
    }
  }

  private SearchSpace newSpace() {
    Limits limits = options.limits();
    return new SearchSpace(rules, limits.size(), limits.work(), limits.fixpoint());
  }
}
