package dev.rondo.fairness;

import dev.rondo.Limits;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.statistics.StatisticsReport;

/** A million pairs of a program and a schedule, with a new seed each time. It runs only by name. */
@StatisticsReport(onFailureOnly = true)
class Soak extends Generated {
  private static final int PAIRS = Integer.getInteger("soak.pairs", 1_000_000);
  private static final int SCHEDULES = 10;
  private static final int PAIRS_TO_A_LINE = 10_000;

  private final long start = System.nanoTime();
  private int pairs;

  @Property
  @AddLifecycleHook(Length.class)
  void everyScheduleGivesTheReferencesAnswers(
      @ForAll("programs") String program, @ForAll("limits") Limits limits, @ForAll long seed) {
    pairs += SCHEDULES;
    ReferenceTest.agree(program, limits, seed, SCHEDULES);
    if (pairs % PAIRS_TO_A_LINE == 0) {
      long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
      System.out.printf("%,d of %,d pairs, %d s%n", pairs, PAIRS, seconds);
    }
  }

  /** An annotation takes only constants. */
  static final class Length implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(
        PropertyLifecycleContext context, PropertyExecutor property) {
      String seed = System.getProperty("soak.seed", Long.toString(System.currentTimeMillis()));
      System.out.println("-Dsoak.seed=" + seed);
      context.attributes().setSeed(seed);
      context.attributes().setTries(Math.ceilDiv(PAIRS, SCHEDULES));
      return property.execute();
    }
  }
}
