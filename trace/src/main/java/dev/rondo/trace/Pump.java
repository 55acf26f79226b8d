package dev.rondo.trace;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import org.jctools.queues.SpscArrayQueue;
import org.jspecify.annotations.Nullable;

/** Carries events to a sink on a thread of its own, so that encoding them is no frame's cost. */
final class Pump implements Narrator.Audience {
  private static final int CAPACITY = 1 << 15;
  private static final long SHORTEST_NAP = 100_000;
  private static final long LONGEST_NAP = 50_000_000;

  /** The narrator's lock makes the solver's threads one producer. */
  private final SpscArrayQueue<Event> queue = new SpscArrayQueue<>(CAPACITY);

  private final @Nullable Event[] batch = new Event[256];
  private final Sink sink;
  private final Runnable whenSolverCloses;
  private final Thread thread = new Thread(this::carry, "rondo-trace");
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile boolean discarded;

  Pump(Sink sink, Runnable whenSolverCloses) {
    this.sink = sink;
    this.whenSolverCloses = whenSolverCloses;
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public long hear(Event event) {
    long stalled = queue.offer(event) ? 0 : waitToOffer(event);
    if (event instanceof Event.Close) {
      LockSupport.unpark(thread);
    }
    return stalled;
  }

  @Override
  public void solverClosed() {
    whenSolverCloses.run();
  }

  /** Waits for the last event to be taken, and throws what the sink threw. */
  void await() {
    try {
      if (!isOwnThread()) {
        ended.join();
      }
    } catch (CompletionException failed) {
      throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
    }
  }

  /** Drops all further events. It does not wait, so the sink itself may call it. */
  void abandon() {
    discarded = true;
    LockSupport.unpark(thread);
  }

  boolean isOwnThread() {
    return Thread.currentThread() == thread;
  }

  void discard() {
    abandon();
    ended.exceptionally(unused -> false).join();
  }

  /** Once the sink has failed, events are dropped: the solver goes on as if unrecorded. */
  private long waitToOffer(Event event) {
    long from = System.nanoTime();
    while (!discarded && !ended.isDone() && !queue.offer(event)) {
      LockSupport.unpark(thread);
      LockSupport.parkNanos(SHORTEST_NAP);
    }
    return System.nanoTime() - from;
  }

  private void carry() {
    try {
      if (!carryToTheEnd()) {
        sink.discard();
      }
      ended.complete(true);
    } catch (RuntimeException | Error failure) {
      sink.discard();
      ended.completeExceptionally(failure);
    }
  }

  /** The events were written on another core, and a loop fetches many of them at once. */
  private int takeBatch() {
    int count = 0;
    for (Event event; count < batch.length && (event = queue.poll()) != null; ) {
      batch[count++] = event;
    }
    return count;
  }

  private boolean carryToTheEnd() {
    for (long nap = SHORTEST_NAP; !discarded; ) {
      int count = takeBatch();
      if (count > 0) {
        for (int i = 0; i < count && !discarded; i++) {
          Event event = Objects.requireNonNull(batch[i]);
          batch[i] = null;
          sink.accept(event);
          if (event instanceof Event.Close) {
            return true;
          }
        }
        nap = SHORTEST_NAP;
      } else {
        if (nap > SHORTEST_NAP) {
          sink.idle();
        }
        LockSupport.parkNanos(nap);
        nap = Math.min(nap * 4, LONGEST_NAP);
      }
    }
    return false;
  }
}
