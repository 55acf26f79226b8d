package dev.rondo.runtime.workers;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jctools.queues.atomic.MpmcAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/** One call of a {@link Crew}: its workers, and the regions that have yet to end. */
final class Shift {
  final Strategy strategy;
  final List<Worker> workers = new ArrayList<>();

  private final Thread caller = Thread.currentThread();
  private final MpmcAtomicArrayQueue<Assignment> unclaimed;
  private final Set<Assignment> open = ConcurrentHashMap.newKeySet();

  /** The size of {@link #open}, which that gives only as an estimate. */
  private final AtomicInteger unfinished = new AtomicInteger();

  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private final LongAdder handOvers;

  Shift(int count, Strategy strategy, List<? extends Region> regions, LongAdder handOvers) {
    this.strategy = strategy;
    this.handOvers = handOvers;
    this.unclaimed = new MpmcAtomicArrayQueue<>(regions.size() + 2);
    for (int i = 0; i < count; i++) {
      workers.add(new Worker(this, i, count));
    }
    for (Region region : regions) {
      unclaimed.add(opened(Assignment.root(region, unclaimed.size())));
    }
  }

  /** The caller's part: it works until all is over, and throws the first failure. */
  void lead(LongSupplier watch) {
    Worker worker = workers.getFirst();
    worker.thread = caller;
    supervise(() -> worker.step(true), watch);
  }

  /** {@link #lead}, with the caller's thread taking every worker's steps. */
  void simulate(long seed, LongSupplier watch) {
    SplittableRandom random = new SplittableRandom(seed);
    workers.forEach(worker -> worker.thread = caller);
    supervise(() -> stepFrom(random.nextInt(workers.size())), watch);
  }

  /** Another thread's part. If it is interrupted, it first ends what it holds. */
  void assist(int index) {
    if (Thread.currentThread() == caller) {
      return; // The executor runs tasks inline, and the caller has yet to start.
    }
    Worker worker = workers.get(index);
    worker.thread = Thread.currentThread();
    boolean interrupted = false;
    while (unfinished.get() > 0) {
      interrupted |= Thread.interrupted();
      if (!worker.step(!interrupted)) {
        if (interrupted && worker.isFree()) {
          break;
        }
        LockSupport.park(this);
      }
    }
    worker.thread = null;
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** A region that nobody holds: one of the call's own, or else a loan, the worker's own first. */
  @Nullable Assignment takePublic(int index) {
    Assignment found = unclaimed.poll();
    for (int i = 0; found == null && i < workers.size(); i++) {
      found = workers.get((index + i) % workers.size()).lending.takeShared();
    }
    return found;
  }

  Assignment lent(Assignment loan) {
    handOvers.increment();
    return opened(loan);
  }

  void ended(Assignment assignment) {
    open.remove(assignment);
    if (unfinished.decrementAndGet() == 0) {
      wakeAll();
    }
  }

  void wakeAll() {
    workers.forEach(Worker::wake);
  }

  /** Runs code that is not ours. If it throws, the call fails once every region has drained. */
  <T> T guarded(Supplier<T> action, T onFailure) {
    try {
      return action.get();
    } catch (RuntimeException | Error thrown) {
      fail(thrown);
      return onFailure;
    }
  }

  private Assignment opened(Assignment assignment) {
    unfinished.incrementAndGet();
    open.add(assignment);
    if (failure.get() != null) {
      assignment.region.cancel();
    }
    return assignment;
  }

  private void fail(Throwable cause) {
    if (failure.compareAndSet(null, cause)) {
      open.forEach(assignment -> assignment.region.cancel());
    }
  }

  private boolean stepFrom(int first) {
    for (int i = 0; i < workers.size(); i++) {
      if (workers.get((first + i) % workers.size()).step(true)) {
        return true;
      }
    }
    return false;
  }

  private void supervise(BooleanSupplier step, LongSupplier watch) {
    boolean interrupted = false;
    while (unfinished.get() > 0) {
      if (Thread.interrupted()) {
        interrupted = true;
        fail(new CancellationException("the thread was interrupted"));
      }
      long nanos = failure.get() == null ? guarded(watch::getAsLong, 0L) : Long.MAX_VALUE;
      if (!step.getAsBoolean() && unfinished.get() > 0) {
        LockSupport.parkNanos(this, nanos);
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    Throwable cause = failure.get();
    if (cause instanceof Error error) {
      throw error;
    } else if (cause != null) {
      throw (RuntimeException) cause;
    }
  }
}
