package dev.rondo.fairness.tasks;

import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Policy;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.sessions.JqwikSession;

/**
 * Asserts that a policy is fair: it takes only live tickets, never leaves a round empty, and polls
 * every runnable job within a bound, under any priorities, wake-ups and cancellations.
 *
 * <pre>{@code
 * PolicyContract.of(MyPolicy::new).check();
 * }</pre>
 */
public final class PolicyContract {
  private static final int TRIES = 200;
  private static final int LEAST_POLLS = 300;

  private final Supplier<Policy> policy;
  private final IntToLongFunction waitingBound;
  private final long seed;

  private record Case(TaskGraph graph, Scenario scenario) {}

  private PolicyContract(Supplier<Policy> policy, IntToLongFunction waitingBound, long seed) {
    this.policy = policy;
    this.waitingBound = waitingBound;
    this.seed = seed;
  }

  /** The contract of the built-in policies, with {@link Policies#waitingBound}. */
  public static PolicyContract of(Supplier<Policy> policy) {
    return new PolicyContract(policy, Policies::waitingBound, 0);
  }

  /** The same with another bound, from the number of runnable jobs ahead to a number of polls. */
  public PolicyContract withWaitingBound(IntToLongFunction waitingBound) {
    return new PolicyContract(policy, waitingBound, seed);
  }

  /** The same with the cases of another seed than 0. */
  public PolicyContract withSeed(long seed) {
    return new PolicyContract(policy, waitingBound, seed);
  }

  /**
   * Tries the policy on arbitrary task graphs.
   *
   * @throws AssertionError with the shrunk graph and scenario, and the call that finds them again
   */
  public void check() {
    JqwikSession.run(this::search);
  }

  private void search() {
    RandomGenerator<Case> cases =
        Combinators.combine(
                Arbitraries.oneOf(TaskGraphs.crowds(), TaskGraphs.any()),
                Schedules.withCancellations())
            .as(Case::new)
            .generator(TRIES);
    Random random = new Random(seed);
    for (int i = 0; i < TRIES; i++) {
      Shrinkable<Case> next = cases.next(random);
      if (breach(next.value()).isPresent()) {
        throw failure(shrink(next));
      }
    }
  }

  private Case shrink(Shrinkable<Case> failing) {
    Shrinkable<Case> least = failing;
    while (true) {
      Shrinkable<Case> current = least;
      Optional<Shrinkable<Case>> smaller =
          current
              .shrink()
              .filter(it -> it.compareTo(current) < 0 && breach(it.value()).isPresent())
              .findFirst();
      if (smaller.isEmpty()) {
        return current.value();
      }
      least = smaller.get();
    }
  }

  private Optional<String> breach(Case tried) {
    Scenario scenario =
        new Scenario(tried.scenario.schedule().withPolicy(policy), tried.scenario.events());
    int polls = (int) Math.min(LEAST_POLLS + 2 * waitingBound.applyAsLong(2), 100_000);
    try {
      return Simulation.run(tried.graph, scenario, polls, waitingBound)
          .violations()
          .values()
          .stream()
          .findFirst();
    } catch (RuntimeException thrown) {
      return Optional.of(thrown.toString());
    }
  }

  private AssertionError failure(Case shrunk) {
    return new AssertionError(
        """
        the policy breaks the fairness contract: %s
          tasks: %s
          round bound: %d
          events: %s
          to find it again: PolicyContract.of(policy).withSeed(%d).check()\
        """
            .formatted(
                breach(shrunk).orElse("(not again: the policy is not deterministic)"),
                shrunk.graph,
                shrunk.scenario.schedule().roundBound(),
                shrunk.scenario.events(),
                seed));
  }
}
