package dev.rondo;

import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.workers.Workers;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a {@link Solver} works. It is immutable, and only its limits can change an answer. */
public final class Options {
  /** Clocks count nanoseconds, so a longer timeout would overflow them. It is taken as none. */
  private static final Duration LONGEST_TIMEOUT = Duration.ofDays(36_500);

  /** The default limits and schedule, one worker, a cache capacity of a million, and no timeout. */
  public static final Options DEFAULT = new Options();

  private Limits limits = Limits.DEFAULT;
  private Schedule schedule = Schedule.DEFAULT;
  private Workers workers = Workers.ONE;
  private int cacheCapacity = 1_000_000;
  private @Nullable Duration timeout;

  private Options() {}

  private Options with(Consumer<Options> change) {
    Options copy = new Options();
    copy.limits = limits;
    copy.schedule = schedule;
    copy.workers = workers;
    copy.cacheCapacity = cacheCapacity;
    copy.timeout = timeout;
    change.accept(copy);
    return copy;
  }

  /** The bounds of every search. */
  public Limits limits() {
    return limits;
  }

  /** These options with other limits. */
  public Options withLimits(Limits limits) {
    return with(copy -> copy.limits = limits);
  }

  /** The order in which a query's tasks are polled. */
  public Schedule schedule() {
    return schedule;
  }

  /** These options with another schedule. */
  public Options withSchedule(Schedule schedule) {
    return with(copy -> copy.schedule = schedule);
  }

  /** Who works on a blocking call. */
  public Workers workers() {
    return workers;
  }

  /** These options with other workers. */
  public Options withWorkers(Workers workers) {
    return with(copy -> copy.workers = workers);
  }

  /**
   * About how many goals and terms the cache may hold before it is emptied; at 0, every query is
   * cold.
   */
  public int cacheCapacity() {
    return cacheCapacity;
  }

  /**
   * These options with another capacity of the cache.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public Options withCacheCapacity(int capacity) {
    if (capacity < 0) {
      throw new IllegalArgumentException("the cache's capacity cannot be negative");
    }
    return with(copy -> copy.cacheCapacity = capacity);
  }

  /** How long one query may take before it fails; null for no limit. */
  public @Nullable Duration timeout() {
    return timeout;
  }

  /** These options with another timeout, or with none. */
  public Options withTimeout(@Nullable Duration timeout) {
    boolean endless = timeout == null || timeout.compareTo(LONGEST_TIMEOUT) > 0;
    return with(copy -> copy.timeout = endless ? null : timeout);
  }
}
