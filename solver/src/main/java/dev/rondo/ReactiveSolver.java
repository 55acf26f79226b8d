package dev.rondo;

import dev.rondo.term.Term;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.SynchronousSink;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/**
 * A {@link Solver} for Project Reactor. Nothing is searched before a subscription, each one is a
 * query of its own, and disposing of it drains that query. No call blocks a Reactor thread: the
 * subscriber's does a few polls of each goal, and Rondo's own threads do the rest.
 */
public final class ReactiveSolver {
  /** How many goals of a batch may be ahead of the subscriber's demand. */
  private static final int GOALS_AHEAD = 32;

  private final Solver solver;

  /** For the passes that cannot be stepped, and hold a thread while the host's reply is late. */
  private static final class Passes {
    static final Scheduler THREADS =
        Schedulers.fromExecutorService(
            Executors.newCachedThreadPool(Background.daemons("rondo-pass")));

    private Passes() {}
  }

  ReactiveSolver(Solver solver) {
    this.solver = solver;
  }

  /** The answer to a goal. It fails where {@link Solver#solve} would throw. */
  public Mono<Answer> solve(Term goal) {
    return Mono.defer(() -> {
      Query query = solver.start(goal);
      query.step(Background.POLLS_ON_THE_CALLERS_THREAD);
      return query.isDone() && query.failure() == null ? Mono.just(query.answer()) : rest(query);
    });
  }

  /**
   * The answers to goals, in their order. It works on up to 32 at once and takes no more until the
   * subscriber asks, so {@code goals} may be endless. The first failure cancels the rest.
   */
  public Flux<Answer> solveAll(Publisher<Term> goals) {
    return Flux.from(goals).flatMapSequential(this::solve, GOALS_AHEAD, 1);
  }

  /**
   * A query's progress after each slice of its work; the last has the answer. The search rests
   * while none is requested. To let it run ahead of a slow display, add {@code
   * onBackpressureLatest()}.
   */
  public Flux<Progress> progress(Term goal) {
    return Flux.create(sink -> {
      Background background =
          new Background(
              solver.start(goal),
              () -> sink.requestedFromDownstream() > 0,
              progress -> {
                sink.next(progress);
                progress.answer().ifPresent(_ -> sink.complete());
              },
              sink::error);
      sink.onCancel(background::cancel).onRequest(_ -> background.wake());
      background.wake();
    });
  }

  /** The {@linkplain Solver#solutions solutions} of a goal, each found when it is requested. */
  public Flux<Answer> solutions(Term goal) {
    return Flux.<Answer, Solutions>generate(
            () -> solver.solutions(goal),
            (solutions, sink) -> {
              emit(sink, it -> nextOf(solutions, it));
              return solutions;
            })
        .subscribeOn(Passes.THREADS);
  }

  /** The {@linkplain Solver#explain explanation} of a goal. */
  public Mono<Explanation> explain(Term goal) {
    return Mono.just(goal)
        .publishOn(Passes.THREADS)
        .handle((asked, sink) -> emit(sink, it -> it.next(solver.explain(asked))));
  }

  private static Mono<Answer> rest(Query query) {
    return Mono.create(sink -> {
      Background background =
          new Background(
              query, () -> true, it -> it.answer().ifPresent(sink::success), sink::error);
      sink.onCancel(background::cancel);
      background.wake();
    });
  }

  private static void nextOf(Solutions solutions, SynchronousSink<Answer> sink) {
    if (solutions.hasNext()) {
      sink.next(solutions.next());
    } else {
      sink.complete();
    }
  }

  /** Disposal interrupts a pass, which is no error to report. */
  private static <T> void emit(SynchronousSink<T> sink, Consumer<SynchronousSink<T>> pass) {
    try {
      pass.accept(sink);
    } catch (RuntimeException thrown) {
      if (thrown instanceof CancellationException && Thread.currentThread().isInterrupted()) {
        sink.complete();
      } else {
        sink.error(Background.unwrapped(thrown));
      }
    }
  }
}
