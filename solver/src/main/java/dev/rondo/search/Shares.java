package dev.rondo.search;

import java.util.Objects;

/** How a budget that does not cover a goal's closure is divided, and the inverse of that. */
final class Shares {
  private static final int MAX_WEIGHT = 1024;

  private Shares() {}

  /** A conjunct that is smaller than its head is likely on its way to an end, and weighs more. */
  static int weight(int size, int headSize) {
    return size < headSize ? Math.min(size, MAX_WEIGHT) : 1;
  }

  /** The budget of one try at a conjunct, whose goal has {@code budget}. */
  static int of(int budget, Conjunct conjunct, int weightOfAll) {
    long firstTry = (budget - 1L) * conjunct.weight / weightOfAll;
    return (int) (firstTry >> Math.min(2 * conjunct.retries, Integer.SIZE));
  }

  /** A budget whose shares cover the need of every subgoal that a finished frame's result used. */
  static int need(Frame frame) {
    long need = 1;
    for (Attempt attempt = frame.attempts; attempt != null; attempt = attempt.next) {
      if (!attempt.dominated) {
        need = Math.max(need, need(attempt.conjunction, frame.candidates.weight));
      }
    }
    return (int) Math.min(need, Outcome.UNBOUNDED);
  }

  /** Of a wave that failed, only one {@code no} was used. */
  private static long need(Conjunction conjunction, int weightOfAll) {
    long earlierWaves = 1;
    long cheapestNo = Long.MAX_VALUE;
    long lastWave = 1;
    for (Conjunct each = conjunction.first; each != null; each = each.next) {
      if (each.result == null) {
        continue;
      }
      long budget = budgetCovering(each, weightOfAll);
      if (each.result == Result.NO) {
        cheapestNo = Math.min(cheapestNo, budget);
      } else if (each.state == Conjunct.ASKED) {
        lastWave = Math.max(lastWave, budget);
      } else {
        earlierWaves = Math.max(earlierWaves, budget);
      }
    }
    return Math.max(earlierWaves, cheapestNo == Long.MAX_VALUE ? lastWave : cheapestNo);
  }

  private static long budgetCovering(Conjunct conjunct, int weightOfAll) {
    Outcome used = Objects.requireNonNull(Objects.requireNonNull(conjunct.askedGoal()).outcome);
    long firstTry = (long) used.need << Math.min(2 * conjunct.retries, Integer.SIZE - 1);
    if (firstTry >= Outcome.UNBOUNDED) {
      return Outcome.UNBOUNDED;
    }
    return 1 + (firstTry * weightOfAll + conjunct.weight - 1) / conjunct.weight;
  }
}
