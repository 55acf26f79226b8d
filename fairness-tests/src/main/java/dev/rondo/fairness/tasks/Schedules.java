package dev.rondo.fairness.tasks;

import dev.rondo.runtime.Explorers;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Policy;
import dev.rondo.runtime.Priority;
import dev.rondo.runtime.Schedule;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Arbitrary fair schedules. They shrink towards first in, first out, and print as Java. */
public final class Schedules {
  private static final int LONGEST_SCRIPT = 40;
  private static final int LATEST_EVENT = 60;

  private Schedules() {}

  private record Named(String code, Supplier<Policy> make) implements Supplier<Policy> {
    @Override
    public Policy get() {
      return make.get();
    }

    @Override
    public String toString() {
      return code;
    }
  }

  /** Every built-in policy and explorer, with any quantum and round bound. */
  public static Arbitrary<Schedule> any() {
    return Combinators.combine(
            policies(), Arbitraries.of(1, 2, 3, 7, 64, 1024), Arbitraries.of(1, 2, 3, 8, 64))
        .as(Schedule::new);
  }

  /** Schedules with late and repeated wake-ups. */
  public static Arbitrary<Scenario> withWakeUps() {
    return scenarios(Arbitraries.just(false));
  }

  /** Schedules with wake-ups, and with cancellations of any job at any moment. */
  public static Arbitrary<Scenario> withCancellations() {
    return scenarios(Arbitraries.of(false, true));
  }

  private static Arbitrary<Scenario> scenarios(Arbitrary<Boolean> cancels) {
    Arbitrary<Scenario.Event> events =
        Combinators.combine(upTo(LATEST_EVENT), cancels, upTo(20)).as(Scenario.Event::new);
    return Combinators.combine(any(), events.list().ofMaxSize(8)).as(Scenario::new);
  }

  private static Arbitrary<Supplier<Policy>> policies() {
    return Arbitraries.oneOf(
        upTo(7)
            .list()
            .ofMaxSize(LONGEST_SCRIPT)
            .map(script ->
                new Named(
                    "Explorers.scripted(List.of("
                        + script.toString().replaceAll("[]\\[]", "")
                        + "))",
                    () -> Explorers.scripted(script))),
        Combinators.combine(Arbitraries.of(Policies.NAMES), upTo(999))
            .as((name, seed) ->
                new Named(
                    "Policies.named(\"" + name + "\", " + seed + ").get()",
                    Policies.named(name, seed))),
        Combinators.combine(upTo(999), upTo(4))
            .as((seed, drops) ->
                new Named(
                    "Explorers.pct(" + seed + ", " + (drops + 1) + ", " + LATEST_EVENT + ")",
                    () -> Explorers.pct(seed, drops + 1, LATEST_EVENT))),
        Arbitraries.just(
            new Named(
                "Explorers.adversarial(job -> job.priority().rank() <= 1)",
                () ->
                    Explorers.adversarial(
                        job -> job.priority().rank() <= Priority.MANDATORY.rank()))));
  }

  private static Arbitrary<Integer> upTo(int most) {
    return Arbitraries.integers().between(0, most);
  }
}
