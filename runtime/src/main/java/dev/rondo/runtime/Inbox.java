package dev.rondo.runtime;

import java.util.concurrent.locks.LockSupport;
import org.jctools.queues.atomic.MpscUnboundedAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/** What other threads have asked a coordinator's thread to do. */
final class Inbox {
  private static final int CHUNK = 16;

  /** The atomic variant, since newer JVMs warn about the others' use of {@code Unsafe}. */
  private final MpscUnboundedAtomicArrayQueue<Runnable> actions =
      new MpscUnboundedAtomicArrayQueue<>(CHUNK);

  private volatile @Nullable Thread sleeper;
  volatile @Nullable Runnable listener;

  void post(Runnable action) {
    actions.offer(action);
    LockSupport.unpark(sleeper);
    Runnable told = listener;
    if (told != null) {
      told.run();
    }
  }

  boolean isEmpty() {
    return actions.isEmpty();
  }

  /** Runs what has arrived so far, so that a busy sender cannot hold up the round. */
  void runArrived() {
    for (int left = actions.size(); left > 0; left--) {
      actions.remove().run();
    }
  }

  /** Sleeps until something arrives, the thread is interrupted or the time is up; maybe less. */
  void sleep(long nanos) {
    sleeper = Thread.currentThread();
    if (actions.isEmpty()) {
      LockSupport.parkNanos(this, nanos);
    }
    sleeper = null;
  }
}
