package dev.rondo.trace;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.Tap;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/**
 * Records a solver from now until either is closed.
 *
 * <pre>{@code
 * try (Recording recording = Recording.start(solver, Path.of("slow.jsonl.gz"))) {
 *   solver.solve(goal);
 * }
 * }</pre>
 *
 * <p>It cannot change an answer, but the solver's threads take turns while it lasts. A solver has
 * one recording at a time: starting a second throws {@link IllegalStateException}.
 */
public final class Recording implements AutoCloseable {
  private static final int MOST_BUFFERED = 1 << 20;

  private final Tap tap;
  private final Pump pump;
  private final Narrator narrator;
  private final AtomicBoolean stopped = new AtomicBoolean();
  private final AtomicBoolean closed = new AtomicBoolean();

  private Recording(Solver solver, Sink sink) {
    tap = solver.tap();
    pump = sink.pump();
    narrator = new Narrator(audienceOf(sink));
    narrator.say(headerOf(tap.options()));
    try {
      tap.attach(narrator);
    } catch (RuntimeException | Error refused) {
      tap.detach(narrator);
      pump.discard();
      throw refused;
    }
  }

  /**
   * Streams a trace to a file, gzipped if its name ends in {@code .gz}. An existing file is
   * replaced only when the recording is closed.
   *
   * @throws TraceException if the file cannot be written
   */
  public static Recording start(Solver solver, Path file) {
    return new Recording(solver, new TraceFile(file));
  }

  /** Streams a trace to a file, and hands each event to a listener too. */
  public static Recording start(Solver solver, Path file, Consumer<? super Event> listener) {
    return new Recording(solver, new Relay(listener, new TraceFile(file)));
  }

  /**
   * Hands each event to a listener, in order and on a thread of the recording's own. A listener
   * that falls far behind holds the solver up, so it must not call the solver.
   */
  public static Recording start(Solver solver, Consumer<? super Event> listener) {
    return new Recording(solver, new Relay(listener, null));
  }

  /**
   * The events of a solver from subscription until cancellation or the solver's closing. A slow
   * subscriber never holds the solver up: a million events behind, it gets an overflow error.
   */
  public static Flux<Event> events(Solver solver) {
    return Flux.<Event>create(sink -> sink.onDispose(publish(solver, sink)::stop))
        .onBackpressureBuffer(MOST_BUFFERED);
  }

  /** Adds the text of a file that the program's spans refer to, for the viewer to show. */
  public Recording source(String file, String text) {
    narrator.say(new Event.Source(file, text));
    return this;
  }

  /**
   * Ends the recording, and waits until every event is written or heard. A second call does
   * nothing.
   *
   * @throws TraceException if the file could not be written; and it throws what a listener threw
   */
  @Override
  public void close() {
    stop();
    if (closed.compareAndSet(false, true)) {
      pump.await();
    }
  }

  /** Ends the recording and keeps no file of it. A file that it was to replace stays as it is. */
  public void discard() {
    pump.discard();
    stop();
  }

  private void stop() {
    if (stopped.compareAndSet(false, true)) {
      if (pump.isOwnThread()) {
        pump.abandon(); // The solver may have the turn, and be waiting for this very thread.
      }
      tap.detach(narrator);
      narrator.close();
      pump.wake();
    }
  }

  private Narrator.Audience audienceOf(Sink sink) {
    return new Narrator.Audience() {
      @Override
      public long hear(Event event) {
        return sink.take(event);
      }

      @Override
      public void solverClosed() {
        stop();
      }
    };
  }

  private static Recording publish(Solver solver, FluxSink<Event> sink) {
    return start(
        solver,
        event -> {
          sink.next(event);
          if (event instanceof Event.Close) {
            sink.complete();
          }
        });
  }

  private static Event.Header headerOf(Options options) {
    Schedule schedule = options.schedule();
    Policies.Named named = schedule.policy() instanceof Policies.Named it ? it : null;
    return new Event.Header(
        Event.Header.VERSION,
        EngineBuild.ID,
        options.limits(),
        named == null ? "custom" : named.name(),
        named == null ? 0 : named.seed(),
        schedule.quantum(),
        schedule.roundBound(),
        options.workers().count(),
        options.cacheCapacity());
  }
}
