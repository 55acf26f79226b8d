package dev.rondo;

import dev.rondo.runtime.Promise;
import dev.rondo.runtime.Task;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * A goal that an {@link InferenceContext} has been told must hold.
 *
 * @param <T> the host's tags
 */
public final class Obligation<T> {
  final Environment environment;
  final Term goal;
  private final T tag;

  Status status = Status.WITHDRAWN;
  private @Nullable Promise<Verdict> decision;

  /** Each sleep has a status of its own, so a variable can tell whether it is still waited for. */
  record Status(Verdict verdict, List<Term> stalledOn, List<Cause> causes) {
    /** Not registered yet, or no longer, after a rollback. */
    static final Status WITHDRAWN = of(Verdict.MAYBE);

    /** To be asked, or being asked. */
    static final Status AWAKE = of(Verdict.MAYBE);

    static final Status PROVED = of(Verdict.YES);
    static final Status FAILED = of(Verdict.NO);

    private static Status of(Verdict verdict) {
      return new Status(verdict, List.empty(), List.empty());
    }
  }

  Obligation(Environment environment, Term goal, T tag) {
    this.environment = environment;
    this.goal = goal;
    this.tag = tag;
  }

  /** The host's own tag for it. */
  public T tag() {
    return tag;
  }

  /** Whether it holds; {@code maybe} until that is decided. */
  public Verdict verdict() {
    return status.verdict;
  }

  /** For a {@linkplain InferenceContext#spawn host task}: ends once it is proved or has failed. */
  public Task<Verdict> decided() {
    if (verdict() != Verdict.MAYBE) {
      return Task.done(verdict());
    }
    if (decision == null) {
      decision = new Promise<>(goal);
    }
    return decision;
  }

  /** Wakes the tasks that wait for it, once no rollback can undo its verdict. */
  void announce() {
    if (decision != null) {
      decision.complete(verdict());
    }
  }

  @Override
  public String toString() {
    return goal + ": " + verdict();
  }
}
