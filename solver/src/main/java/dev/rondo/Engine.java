package dev.rondo;

import dev.rondo.program.Host;
import dev.rondo.runtime.Coordinator;
import dev.rondo.search.Monitor;
import dev.rondo.search.Result;
import dev.rondo.search.Run;
import dev.rondo.term.Term;
import java.time.Duration;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * The life of a query, whichever way the host calls: {@link #ask}; then {@link #recall} or, if that
 * has no answer, {@link #start}, any driving of the run, and {@link #finish}.
 */
final class Engine {
  final Options options;
  final Cache cache;
  volatile @Nullable Monitor monitor;

  final LongAdder searches = new LongAdder();
  final LongAdder rounds = new LongAdder();
  final LongAdder polls = new LongAdder();

  Engine(Host host, Options options) {
    this.options = options;
    this.cache = new Cache(host, options);
  }

  Question ask(Term goal) {
    return new Question(cache.space(), goal);
  }

  /** The answer, if that takes no search. */
  @Nullable Answer recall(Question question) {
    Result cached = question.space.cached(question.goal);
    return cached == null ? null : question.answer(cached);
  }

  Run start(Question question) {
    return Run.of(question.space, question.goal, options.schedule(), monitor);
  }

  /** Drives the run on this thread if it has not ended, and throws if it fails. Call it once. */
  Answer finish(Question question, Run run, @Nullable Duration timeout) {
    try {
      return question.answer(run.join(timeout));
    } finally {
      Coordinator coordinator = run.coordinator();
      searches.increment();
      rounds.add(coordinator.rounds());
      polls.add(coordinator.polls());
      cache.trim(question.space);
    }
  }
}
