package dev.rondo.trace;

import dev.rondo.Answer;
import dev.rondo.Tap;
import dev.rondo.search.CacheImage;
import dev.rondo.search.Monitor;
import dev.rondo.search.Run;
import dev.rondo.term.Name;
import dev.rondo.term.Term;
import java.util.Map;
import java.util.Queue;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * Turns what a solver does into one sequence of events, by having its threads take turns. Recording
 * and replay both use it, so that what they see can be compared.
 */
final class Narrator implements Tap.Listener {
  private final ReentrantLock lock = new ReentrantLock();
  private final Audience audience;
  final Recent recent = new Recent();
  private final long began = System.nanoTime();

  /** Late replies wait here for the turn to end: their threads may hold locks that it needs. */
  private final Queue<Runnable> arrivals = new ConcurrentLinkedQueue<>();

  private final Map<Thread, Integer> workers = new WeakHashMap<>();
  private int workersSeen = 1;
  private Thread lastThread = Thread.currentThread();
  private int lastWorker;
  private int queries;
  private int runs;
  private boolean over;

  /** The time spent waiting for the audience, which is no frame's cost. */
  long stalled;

  /** Who gets the events, one at a time. */
  interface Audience {
    /** Takes an event, and returns for how many nanoseconds it kept the solver waiting. */
    long hear(Event event);

    /** The solver was closed. */
    void solverClosed();

    /** A run was made, and {@code narrator} will tell of it. */
    default void met(RunNarrator narrator) {}
  }

  Narrator(Audience audience) {
    this.audience = audience;
    workers.put(lastThread, 0);
  }

  @Override
  public <T> T turn(Supplier<T> step) {
    lock.lock();
    try {
      return step.get();
    } finally {
      release();
    }
  }

  /** Tells an event, in the present turn or in one of its own. */
  void say(Event event) {
    lock.lock();
    try {
      tell(event);
    } finally {
      release();
    }
  }

  /** Tells the last event. Runs that are under way go on unheard. */
  void close() {
    turn(() -> {
      tell(new Event.Close(now()));
      over = true;
      return this;
    });
  }

  /** Tells an event in the present turn. */
  void tell(Event event) {
    if (!over) {
      stalled += audience.hear(event);
    }
  }

  long now() {
    return System.nanoTime() - began;
  }

  /** The number of the thread whose turn it is. */
  int worker() {
    Thread thread = Thread.currentThread();
    if (thread != lastThread) {
      lastThread = thread;
      lastWorker = workers.computeIfAbsent(thread, _ -> workersSeen++);
    }
    return lastWorker;
  }

  @Override
  public Tap.Hearer asked(Term goal) {
    int query = queries++;
    tell(new Event.Ask(query, goal, worker(), now()));
    return new QueryNarrator(query);
  }

  @Override
  public void edited() {
    tell(new Event.Edit());
  }

  @Override
  public void cacheIs(CacheImage image, boolean reread) {
    recent.clear();
    tell(new Event.Cache(image.entries().size(), reread));
    image.entries().forEach(entry -> tell(CacheEvents.toEvent(entry)));
  }

  @Override
  public void read(Tap.Reply reply) {
    say(Replies.toEvent(reply, null));
  }

  @Override
  public void deferred(Tap.Topic topic, Name subject, int ticket) {
    say(new Event.Deferred(topic, subject, ticket));
  }

  @Override
  public void arrived(Tap.Reply reply, int ticket, Runnable delivery) {
    arrivals.add(() -> {
      tell(Replies.toEvent(reply, ticket));
      delivery.run();
    });
    deliverArrivals();
  }

  @Override
  public void closed() {
    audience.solverClosed();
  }

  private void release() {
    lock.unlock();
    if (!arrivals.isEmpty()) {
      deliverArrivals();
    }
  }

  /** Whoever has the lock now will come here when it lets go, so nothing is left behind. */
  private void deliverArrivals() {
    while (!arrivals.isEmpty() && !lock.isHeldByCurrentThread() && lock.tryLock()) {
      try {
        Runnable arrival = arrivals.poll();
        if (arrival != null) {
          arrival.run();
        }
      } finally {
        lock.unlock();
      }
    }
  }

  private final class QueryNarrator implements Tap.Hearer {
    private final int query;

    QueryNarrator(int query) {
      this.query = query;
    }

    @Override
    public <T> T turn(Supplier<T> step) {
      return Narrator.this.turn(step);
    }

    @Override
    public Monitor.Watcher started(Run run) {
      RunNarrator narrator = new RunNarrator(Narrator.this, runs++, run);
      audience.met(narrator);
      if (run.goal() != null) {
        tell(new Event.Start(narrator.number, query));
      }
      return narrator;
    }

    @Override
    public void answered(Answer answer, boolean cached) {
      say(new Event.Answered(query, answer, cached, now()));
    }

    @Override
    public void failed(Throwable cause) {
      say(new Event.Failed(query, cause.toString(), now()));
    }
  }
}
