package dev.rondo.trace.plan;

import java.util.BitSet;
import java.util.Random;

/**
 * Simulated annealing over subsets of the machines. It starts from the greedy choice and returns
 * the best subset that it met, so it is never worse.
 */
final class Annealing {
  private static final int MOVES = 4000;

  /** A temperature is the relative loss that is accepted with probability 1/e. */
  private static final double HOT = 1;

  private static final double COLD = 0.005;

  /** A large graph cools by the plans that it can afford, before it runs out of moves. */
  private static final long STEPS = 10_000_000;

  private static final int LEAST_PLANS = 32;

  private Annealing() {}

  static BitSet select(Subsets subsets, long seed) {
    Random random = new Random(seed);
    BitSet best = subsets.better(Greedy.select(subsets), subsets.all());
    BitSet current = best;
    int triedBefore = subsets.tried();
    double plans = Math.max(LEAST_PLANS, (double) STEPS / (subsets.graph.extent() + 1));
    double progress = 0;
    for (int move = 1; progress < 1; move++) {
      double temperature = HOT * StrictMath.pow(COLD / HOT, progress);
      // Metropolis's rule, solved for the worst time that this move may have.
      double loss = -temperature * StrictMath.log(1 - random.nextDouble());
      BitSet next = neighbour(current, subsets.machines(), random);
      if (subsets.within(next, subsets.time(current) * (1 + loss))) {
        current = next;
        best = subsets.better(best, next);
      }
      progress = Math.max((double) move / MOVES, (subsets.tried() - triedBefore) / plans);
    }
    return best;
  }

  /** Adds or drops a machine, and then more with falling odds, so that any subset is in reach. */
  private static BitSet neighbour(BitSet subset, int machines, Random random) {
    BitSet next = subset;
    do {
      next = Subsets.flipped(next, random.nextInt(machines));
    } while (random.nextInt(3) > 0);
    return next;
  }
}
