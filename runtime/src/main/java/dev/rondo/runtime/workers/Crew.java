package dev.rondo.runtime.workers;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;

/** Runs regions on {@link Workers}, and owns the threads if the host gave none. Thread-safe. */
public final class Crew implements AutoCloseable {
  private final Workers workers;
  private final Queue<Thread> threads = new ConcurrentLinkedQueue<>();
  private final ExecutorService pool;
  private final LongAdder handOvers = new LongAdder();

  /** Starts no thread yet. */
  public Crew(Workers workers) {
    this.workers = workers;
    this.pool = Executors.newFixedThreadPool(Math.max(1, workers.count() - 1), this::newThread);
  }

  /**
   * Drives regions, and all that they lend, to their ends. The caller is one of the workers. Before
   * anything is thrown, every region is cancelled and has drained.
   *
   * @param watch called on this thread between polls; it throws to give up, or says how many
   *     nanoseconds may pass before it is called again
   * @throws java.util.concurrent.CancellationException if the thread is interrupted; it stays so
   */
  public void run(List<? extends Region> regions, LongSupplier watch) {
    Shift shift = new Shift(workers.count(), workers.strategy(), regions, handOvers);
    if (workers.simulationSeed != null) {
      shift.simulate(workers.simulationSeed, watch);
      return;
    }
    try {
      for (int i = 1; i < workers.count(); i++) {
        int index = i;
        (workers.executor != null ? workers.executor : pool).execute(() -> shift.assist(index));
      }
    } catch (RejectedExecutionException refused) {
      // No region needs a second worker, so those who came are enough.
    }
    shift.lead(watch);
  }

  /** How often one worker has taken work from another. */
  public long handOvers() {
    return handOvers.sum();
  }

  /** Waits for its own threads to end. Calls that are running, and later ones, go on without. */
  @Override
  public void close() {
    pool.shutdownNow();
    boolean interrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive() && thread != Thread.currentThread()) {
        try {
          thread.join();
        } catch (InterruptedException later) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private Thread newThread(Runnable work) {
    Thread thread = new Thread(work, "rondo-worker-" + (threads.size() + 1));
    thread.setDaemon(true);
    threads.add(thread);
    return thread;
  }
}
