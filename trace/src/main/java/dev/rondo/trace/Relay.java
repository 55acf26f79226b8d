package dev.rondo.trace;

import java.util.Objects;
import java.util.function.Consumer;
import org.jctools.queues.atomic.SpscAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/** Hands events to a listener on a thread of its own, and then perhaps to another sink. */
final class Relay implements Sink, Pump.Load {
  /** The narrator's lock makes the solver's threads one producer. */
  private final SpscAtomicArrayQueue<Event> queue = new SpscAtomicArrayQueue<>(1 << 15);

  private final @Nullable Event[] batch = new Event[256];
  private final Consumer<? super Event> listener;
  private final @Nullable Sink next;
  private final Pump pump = new Pump(this);

  Relay(Consumer<? super Event> listener, @Nullable Sink next) {
    this.listener = listener;
    this.next = next;
    pump.start();
  }

  @Override
  public long take(Event event) {
    return queue.offer(event) ? 0 : pump.waitUntil(() -> queue.offer(event));
  }

  @Override
  public Pump pump() {
    return pump;
  }

  @Override
  public Pump.Carried carry() {
    // The events were written on another core, and a loop fetches many of them at once.
    int count = 0;
    for (Event event; count < batch.length && (event = queue.poll()) != null; ) {
      batch[count++] = event;
    }
    for (int i = 0; i < count && !pump.isAbandoned(); i++) {
      Event event = Objects.requireNonNull(batch[i]);
      batch[i] = null;
      listener.accept(event);
      if (next != null) {
        next.take(event);
      }
      if (event instanceof Event.Close) {
        if (next != null) {
          next.pump().await();
        }
        return Pump.Carried.ALL;
      }
    }
    return Pump.Carried.of(count, batch.length);
  }

  @Override
  public void discard() {
    if (next != null) {
      next.pump().discard();
    }
  }
}
