package dev.rondo.search;

import dev.rondo.infer.Clause;
import dev.rondo.runtime.Coordinator;
import dev.rondo.term.Term;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How an {@link Enumeration} puts goals to the solver, and the work that it has done. Work is
 * counted from the answers, never from what a search cost, so no schedule or cache changes it.
 */
final class Probe {
  /** An enumeration asks very many goals with unknowns, and can do without any one answer. */
  private static final int SHARE_OF_AN_OPEN_GOAL = 1024;

  private static final int MOST_OVERFLOWS_AT_THE_FULL_LIMIT = 8;
  private static final int LEAST_ALLOWANCE = 8;
  private static final int NODES_TO_A_STEP = 32;

  /** Where goals are asked first. Its work limit is a share of the solver's. */
  final SearchSpace space;

  private final SearchSpace full;
  private final Inquiry brief;
  private final Inquiry thorough;
  private final Set<Goal> overflowed = new HashSet<>();
  private long work;

  /** A goal's first budget. It shrinks with each overflow, as more are then likely to follow. */
  private int allowance;

  Probe(SearchSpace full, Coordinator coordinator, @Nullable Duration timeout) {
    int share = Math.min(full.workLimit, 1 + full.workLimit / SHARE_OF_AN_OPEN_GOAL);
    this.space =
        new SearchSpace(full.source, full.sizeLimit, share, full.fixpointLimit, Integer.MAX_VALUE);
    this.full = full;
    this.allowance = share;
    this.brief = new Inquiry(space, coordinator, timeout);
    this.thorough = new Inquiry(full, coordinator, timeout);
  }

  long work() {
    return work;
  }

  /** Counts one step on a term. */
  void charge(Term term) {
    work += 1 + term.size() / NODES_TO_A_STEP;
  }

  /** The answer to a goal of {@link #space}. One without unknowns gets the full work limit. */
  Result ask(Goal goal) {
    charge(goal.term());
    Result result = brief.answer(goal, allowance);
    if (!result.isOverflow()) {
      return result;
    }
    boolean isNew = overflowed.add(goal);
    if (goal.variables.length > 0) {
      if (isNew) {
        work += allowance;
        allowance -= allowance > LEAST_ALLOWANCE ? allowance / LEAST_ALLOWANCE : 0;
      }
      return result;
    }
    result = askFully(full.groundGoal(goal.environment, goal));
    work += isNew ? chargeFor(result) : 0;
    return result;
  }

  /** The answer to a goal of the solver's own space. */
  Result askFully(Goal goal) {
    return thorough.answer(goal, full.workLimit);
  }

  /** The clauses that may prove a goal. */
  Clause[] clauses(Goal goal) {
    return brief.clauses(goal);
  }

  private int chargeFor(Result underFullLimit) {
    boolean ranOut = (underFullLimit.causes() & Result.WORK) != 0;
    return ranOut ? full.workLimit / MOST_OVERFLOWS_AT_THE_FULL_LIMIT : space.workLimit;
  }
}
