package dev.rondo;

import dev.rondo.program.Edit;
import dev.rondo.program.Host;
import dev.rondo.runtime.Coordinator;
import dev.rondo.search.Result;
import dev.rondo.search.Run;
import dev.rondo.search.SearchSpace;
import dev.rondo.term.Term;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The life of a query, whichever way the host calls: {@link #ask}; then {@link #recall} or, if that
 * has no answer, {@link #start}, any driving of the run, and {@link #finish}. While a listener is
 * attached, each of these steps takes a turn, and nothing else touches the cache.
 */
final class Engine {
  final Options options;
  final TappedHost host;
  final Cache cache;
  volatile Tap.@Nullable Listener listener;

  final Counters counters = new Counters();

  Engine(Host host, Options options) {
    this.options = options;
    this.host = new TappedHost(host, this);
    this.cache = new Cache(this.host, options);
  }

  Question ask(Term goal) {
    SearchSpace space = cache.space(); // First, so that nothing unheard gets a listener's space.
    Tap.Listener told = listener;
    return told == null ? new Question(space, goal, cache) : askAloud(goal, told);
  }

  /** Where work that is no {@link Run} searches, since a listener could not hear it. */
  SearchSpace sideSpace() {
    trim(cache.space()); // For the work that was done there last time.
    SearchSpace space = cache.space();
    return listener == null ? space : cache.newSpace();
  }

  /** The answer, if that takes no search. */
  @Nullable Answer recall(Question question) {
    Result cached = question.space.cached(question.goal);
    return cached == null ? null : answer(question, cached, true);
  }

  Run start(Question question) {
    Tap.Hearer hearer = question.hearer;
    return hearer == null ? newRun(question) : hearer.turn(() -> newRun(question));
  }

  /** Drives the run on this thread if it has not ended, and throws if it fails. Call it once. */
  Answer finish(Question question, Run run, @Nullable Duration timeout) {
    try {
      return answer(question, run.join(timeout), false);
    } catch (RuntimeException | Error thrown) {
      if (question.hearer != null) {
        question.hearer.failed(thrown);
      }
      throw thrown;
    } finally {
      account(question, run.coordinator());
    }
  }

  /** {@link #start} and {@link #finish} in one, for a caller that has no use for the run. */
  Answer search(Question question) {
    if (question.hearer != null) {
      return finish(question, start(question), options.timeout());
    }
    Coordinator coordinator = new Coordinator(options.schedule());
    try {
      return question.answer(
          Run.alone(question.space, question.goal, coordinator, options.timeout()));
    } finally {
      account(question, coordinator);
    }
  }

  /** Frees the cache, and ends any recording. */
  void close() {
    Tap.Listener told = listener;
    if (told != null) {
      told.closed();
    }
    cache.clear();
  }

  synchronized void edit(Edit edit) {
    Tap.Listener told = listener;
    if (told == null) {
      cache.edit(edit);
    } else {
      inTurn(told, () -> Attachment.edit(cache, edit, told));
    }
  }

  synchronized void attach(Tap.Listener attached) {
    if (listener != null) {
      throw new IllegalStateException("this solver is being recorded already");
    }
    inTurn(
        attached,
        () -> {
          listener = attached;
          host.tellAwaited(attached);
          Attachment.begin(cache, attached);
        });
  }

  synchronized void detach(Tap.Listener attached) {
    if (listener == attached) {
      listener = null;
    }
  }

  private Question askAloud(Term goal, Tap.Listener told) {
    return told.turn(() -> {
      Question question = new Question(cache.space(), goal);
      question.hearer = told.asked(goal);
      return question;
    });
  }

  private Run newRun(Question question) {
    return Run.of(question.space, question.goal, options.schedule(), question.hearer);
  }

  private Answer answer(Question question, Result result, boolean cached) {
    Answer answer = question.answer(result);
    if (question.hearer != null) {
      question.hearer.answered(answer, cached);
    }
    return answer;
  }

  private void account(Question question, Coordinator coordinator) {
    counters.add(coordinator);
    if (coordinator.polls() > 1 || cache.isDueForTrim(question.goal)) {
      trim(question.space);
    }
  }

  private void trim(SearchSpace used) {
    Tap.Listener told = listener;
    if (told == null) {
      cache.trim(used);
    } else {
      inTurn(told, () -> Attachment.trim(cache, used, told));
    }
  }

  private static void inTurn(Tap.Listener told, Runnable step) {
    told.turn(() -> {
      step.run();
      return told;
    });
  }
}
