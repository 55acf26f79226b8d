package dev.rondo;

import dev.rondo.Query.State;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Steps a {@link Query} on shared threads. After each slice it goes to the back of their queue, so
 * a long query delays no other by more than a slice, and one that waits holds no thread.
 */
final class Background implements Runnable {
  /** Most goals end within these polls, which cost less than a change of thread. */
  static final int POLLS_ON_THE_CALLERS_THREAD = 4;

  private static final int POLLS_IN_A_SLICE = 16;
  private static final int IDLE_SECONDS = 5;

  private final Query query;
  private final BooleanSupplier wanted;
  private final Consumer<Progress> onProgress;
  private final Consumer<Throwable> onFailure;

  /** Wake-ups since the slice began. Whoever raises it from 0 queues the next slice. */
  private final AtomicInteger wakes = new AtomicInteger();

  private volatile boolean cancelled;
  private @Nullable Future<?> alarm;

  /** Starts no thread until a query needs one, and keeps none that is idle. */
  private static final class Pool {
    static final ScheduledThreadPoolExecutor THREADS =
        new ScheduledThreadPoolExecutor(
            Runtime.getRuntime().availableProcessors(), daemons("rondo-async"));

    static {
      THREADS.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
      THREADS.allowCoreThreadTimeOut(true);
      THREADS.setRemoveOnCancelPolicy(true);
    }

    private Pool() {}
  }

  /**
   * Takes over a query, which rests until the first {@link #wake}.
   *
   * @param wanted whether to run a slice now; call {@link #wake} when it becomes true
   * @param onProgress hears of each slice that did something, the last one with the answer
   */
  Background(
      Query query,
      BooleanSupplier wanted,
      Consumer<Progress> onProgress,
      Consumer<Throwable> onFailure) {
    this.query = query;
    this.wanted = wanted;
    this.onProgress = onProgress;
    this.onFailure = onFailure;
    query.onWake(this::wake);
  }

  /** The answer to a query. However the future is completed, the query stops and drains. */
  static CompletableFuture<Answer> answerTo(Query query) {
    CompletableFuture<Answer> future = new CompletableFuture<>();
    if (query.step(POLLS_ON_THE_CALLERS_THREAD) == State.DONE && query.failure() == null) {
      future.complete(query.answer());
      return future;
    }
    Background background =
        new Background(
            query,
            () -> true,
            progress -> progress.answer().ifPresent(future::complete),
            future::completeExceptionally);
    Future<?> _ = future.whenComplete((answer, thrown) -> background.cancel());
    background.wake();
    return future;
  }

  static ThreadFactory daemons(String name) {
    AtomicInteger made = new AtomicInteger();
    return work -> {
      Thread thread = new Thread(work, name + "-" + made.incrementAndGet());
      thread.setDaemon(true);
      return thread;
    };
  }

  /** A blocking call has to wrap a host's checked exception, and an asynchronous one does not. */
  static Throwable unwrapped(Throwable failure) {
    Throwable cause = failure instanceof CompletionException ? failure.getCause() : null;
    return cause != null ? cause : failure;
  }

  /** From any thread: sees to another slice. */
  void wake() {
    if (wakes.getAndIncrement() == 0) {
      Pool.THREADS.execute(this);
    }
  }

  /** From any thread: sees to it that the query drains and nothing more is heard of it. */
  void cancel() {
    cancelled = true;
    wake();
  }

  /** One slice. After the last, {@link #wakes} stays above 0, so nothing queues another. */
  @Override
  public void run() {
    wakes.set(1);
    State state = cancelled ? State.DONE : slice();
    if (state == State.DONE) {
      query.close();
      if (alarm != null) {
        alarm.cancel(false);
      }
      return;
    }
    long nanosLeft = query.deadline.nanosLeft();
    if (alarm == null && nanosLeft != Long.MAX_VALUE) {
      alarm = Pool.THREADS.schedule(this::wake, nanosLeft, TimeUnit.NANOSECONDS);
    }
    if (state == State.RUNNABLE || !wakes.compareAndSet(1, 0)) {
      Pool.THREADS.execute(this);
    }
  }

  /** A query that nobody wants a slice of still meets its deadline. */
  private State slice() {
    boolean goes = wanted.getAsBoolean();
    long pollsBefore = query.progress().polls();
    State state = query.step(goes ? POLLS_IN_A_SLICE : 0);
    Throwable failure = query.failure();
    if (failure != null) {
      onFailure.accept(unwrapped(failure));
    } else if (!goes) {
      return State.WAITING;
    } else if (state == State.DONE || query.progress().polls() > pollsBefore) {
      onProgress.accept(query.progress());
    }
    return state;
  }
}
