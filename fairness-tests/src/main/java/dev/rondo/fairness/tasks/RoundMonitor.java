package dev.rondo.fairness.tasks;

import dev.rondo.runtime.Job;
import dev.rondo.runtime.Observer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Watches a coordinator for polls that come too often, too soon or too late. */
final class RoundMonitor implements Observer {
  /** Every job, by age. */
  final List<Job<?>> jobs = new ArrayList<>();

  private final int roundBound;
  private final IntToLongFunction waitingBound;
  private final BiConsumer<Guarantee, String> violation;
  private final Map<Job<?>, Wait> runnable = new LinkedHashMap<>();
  private long round;
  private long polls;
  private int pollsThisRound;

  /** A runnable job's wait. Its clock starts with the first round that may take it. */
  private static final class Wait {
    final long sinceRound;
    final int ahead;
    long lastPoll = Long.MAX_VALUE;

    Wait(long sinceRound, int ahead) {
      this.sinceRound = sinceRound;
      this.ahead = ahead;
    }
  }

  RoundMonitor(
      int roundBound, IntToLongFunction waitingBound, BiConsumer<Guarantee, String> violation) {
    this.roundBound = roundBound;
    this.waitingBound = waitingBound;
    this.violation = violation;
  }

  @Override
  public void forked(Job<?> job, @Nullable Job<?> parent) {
    jobs.add(job);
  }

  @Override
  public void scheduled(Job<?> job) {
    runnable.put(job, new Wait(round, runnable.size()));
  }

  @Override
  public void cancelled(Job<?> job) {
    if (runnable.remove(job) != null) {
      scheduled(job); // It queues again, as a draining job.
    }
  }

  @Override
  public void ended(Job<?> job) {
    runnable.remove(job);
  }

  @Override
  public void roundStarted(long number, int count) {
    round = number;
    pollsThisRound = 0;
    for (Wait wait : runnable.values()) {
      wait.lastPoll = Math.min(wait.lastPoll, polls + waitingBound.applyAsLong(wait.ahead));
    }
  }

  @Override
  public void polled(Job<?> job) {
    polls++;
    Wait own = runnable.remove(job);
    if (own == null || own.sinceRound == round) {
      violation.accept(Guarantee.ROUNDS, job + " was not runnable when round " + round + " began");
    }
    if (++pollsThisRound > roundBound) {
      violation.accept(Guarantee.ROUNDS, "round " + round + " passed its bound");
    }
    runnable.forEach((other, wait) -> {
      if (polls >= wait.lastPoll) {
        long bound = waitingBound.applyAsLong(wait.ahead);
        violation.accept(Guarantee.BOUNDED_WAITING, other + " was not among " + bound + " polls");
      }
    });
  }
}
