package dev.rondo.search;

import dev.rondo.infer.Clause;
import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Task;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks behind a result, one goal at a time and on the caller's thread. It uses only answers, which
 * are pure, so nothing that it shows depends on a schedule or on the cache.
 */
public final class Inquiry {
  /** Facts, then rules that shrink their goal, then by the structure of the clause. */
  private static final Comparator<Conjunction> STRUCTURAL_ORDER =
      Comparator.comparing((Conjunction it) -> it.clause.isFallback())
          .thenComparing(it -> !it.isFact())
          .thenComparingInt(it -> -it.weight)
          .thenComparing(it -> it.clause, Clause.STRUCTURAL_ORDER);

  private final SearchSpace space;
  private final Coordinator coordinator;
  private final @Nullable Duration timeout;
  private final Budget budget;

  /** Makes an inquiry in which no single question may take longer than {@code timeout}. */
  public Inquiry(SearchSpace space, Coordinator coordinator, @Nullable Duration timeout) {
    this.space = space;
    this.coordinator = coordinator;
    this.timeout = timeout;
    this.budget = new Budget(new Query(space, coordinator, null));
  }

  /** The whole work limit, as a budget for {@link #answer}. */
  public int workLimit() {
    return space.workLimit;
  }

  /** Whether a cycle of such goals is a proof. Ask for the goal's {@link #trials} first. */
  public boolean isCoinductive(Goal goal) {
    return space.isCoinductive(goal);
  }

  /** A goal's answer under a budget. */
  public Result answer(Goal goal, int allowed) {
    if (allowed < space.workLimit) {
      return await(budget.evaluate(goal, allowed));
    }
    Result cached = space.cached(goal);
    return cached != null ? cached : await(new Query(space, coordinator, null).solve(goal));
  }

  /**
   * A goal's candidates, least first and not yet run.
   *
   * @param divided the goal's budget if that did not cover it, else 0
   */
  public List<Trial> trials(Goal goal, int divided) {
    List<Conjunction> candidates = new ArrayList<>();
    int weight = 0;
    for (Clause clause : clauses(goal)) {
      Conjunction candidate = Conjunction.of(goal, clause, space);
      if (candidate != null) {
        candidates.add(candidate);
        weight += candidate.weight;
      }
    }
    candidates.sort(STRUCTURAL_ORDER);
    int weightOfAll = weight;
    Trial.Allowance allowance =
        conjunct -> divided > 0 ? Shares.of(divided, conjunct, weightOfAll) : space.workLimit;
    List<Trial> trials = new ArrayList<>(candidates.size());
    candidates.forEach(it -> trials.add(new Trial(it, this, allowance)));
    return trials;
  }

  /** The clauses that may prove a goal, once the host has given them. */
  Clause[] clauses(Goal goal) {
    return await(Candidates.clausesOf(goal, space, coordinator));
  }

  private <T> T await(Task<T> task) {
    return task.isDone()
        ? task.value()
        : coordinator.join(coordinator.spawn("explanation", task), timeout);
  }
}
