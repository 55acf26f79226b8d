package dev.rondo.trace;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * A thread that takes what a recording's solver leaves in a queue, so that it is no frame's cost.
 */
final class Pump {
  private static final long SHORTEST_NAP = 100_000;
  private static final long LONGEST_NAP = 50_000_000;

  private final Load load;
  private final Thread thread = new Thread(this::carry, "rondo-trace");
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile boolean discarded;

  /** How much of a load one call has carried. */
  enum Carried {
    NOTHING,

    /** Coming back at once would only take the queue's end out of the producer's cache. */
    A_LITTLE,

    A_BATCH,
    ALL;

    static Carried of(long count, int batch) {
      return count == 0 ? NOTHING : count < batch ? A_LITTLE : A_BATCH;
    }
  }

  /** A queue and where it leads. Only the pump's thread calls it. */
  interface Load {
    Carried carry();

    /** Nothing is waiting, so this is a good time to write out what is buffered. */
    default void idle() {}

    /** No more will be carried, and what was is not wanted. */
    void discard();
  }

  Pump(Load load) {
    this.load = load;
    thread.setDaemon(true);
  }

  void start() {
    thread.start();
  }

  void wake() {
    LockSupport.unpark(thread);
  }

  /** Waits for room in the queue, unless nothing more will be taken. Returns the nanoseconds. */
  long waitUntil(BooleanSupplier room) {
    long from = System.nanoTime();
    while (!discarded && !ended.isDone() && !room.getAsBoolean()) {
      wake();
      LockSupport.parkNanos(SHORTEST_NAP);
    }
    return System.nanoTime() - from;
  }

  /** Waits for all to be carried, and throws what the load threw. */
  void await() {
    try {
      if (!isOwnThread()) {
        ended.join();
      }
    } catch (CompletionException failed) {
      throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
    }
  }

  /** Carries no more. It does not wait, so the load itself may call it. */
  void abandon() {
    discarded = true;
    wake();
  }

  boolean isAbandoned() {
    return discarded;
  }

  boolean isOwnThread() {
    return Thread.currentThread() == thread;
  }

  void discard() {
    abandon();
    if (!isOwnThread()) {
      ended.exceptionally(_ -> false).join();
    }
  }

  private void carry() {
    try {
      if (!carryToTheEnd()) {
        load.discard();
      }
      ended.complete(true);
    } catch (RuntimeException | Error failure) {
      load.discard();
      ended.completeExceptionally(failure);
    }
  }

  private boolean carryToTheEnd() {
    for (long nap = SHORTEST_NAP; !discarded; ) {
      Carried carried = load.carry();
      if (carried == Carried.ALL) {
        return true;
      } else if (carried == Carried.A_BATCH) {
        nap = SHORTEST_NAP;
      } else {
        nap = carried == Carried.A_LITTLE ? SHORTEST_NAP : nap;
        if (nap > SHORTEST_NAP) {
          load.idle();
        }
        LockSupport.parkNanos(nap);
        nap = Math.min(nap * 4, LONGEST_NAP);
      }
    }
    return false;
  }
}
