package dev.rondo.runtime;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Policies that hunt for faults rather than speed. Those that return a policy are {@linkplain
 * Policies#aged aged}, so a fair program still ends under them. For uniform choice use {@link
 * Policies#random}.
 */
public final class Explorers {
  private Explorers() {}

  /**
   * Probabilistic concurrency testing: jobs get random, fixed priorities, and at a few random polls
   * the job just polled drops below all others. It finds faults that need few orderings far more
   * often than uniform choice does.
   *
   * @param depth how many orderings the faults that it looks for need; it makes one drop fewer
   * @param expectedPolls about how long a run is
   */
  public static Policy pct(long seed, int depth, int expectedPolls) {
    return Policies.aged(new PctPolicy(seed, depth, expectedPolls));
  }

  /** Delays the useful jobs for as long as aging allows. */
  public static Policy adversarial(Predicate<Job<?>> useful) {
    return Policies.aged(new AdversarialPolicy(useful));
  }

  /**
   * Makes these choices, over and over. Each picks among the runnable jobs by age, modulo their
   * number, so a script of zeros or an empty one is first in, first out.
   */
  public static Policy scripted(List<Integer> choices) {
    int[] script = choices.stream().mapToInt(Integer::intValue).toArray();
    int[] next = {0};
    return Policies.aged(
        new ChoosingPolicy(count ->
            script.length == 0 ? 0 : Math.floorMod(script[next[0]++ % script.length], count)));
  }

  /**
   * Calls {@code run} once for every order of polls, depth first. It must do the same each time,
   * given the same order, and must end under every order. Rounds of 1 give the most orders.
   *
   * @param run takes the policy for all the coordinators of one run
   * @return whether {@code mostRuns} were enough to try them all
   */
  public static boolean exhaustively(int mostRuns, Consumer<Supplier<Policy>> run) {
    ChoiceTree tree = new ChoiceTree();
    for (int runs = 0; runs < mostRuns; runs++) {
      run.accept(() -> new ChoosingPolicy(tree::choose));
      if (!tree.advance()) {
        return true;
      }
    }
    return false;
  }
}
