package dev.rondo.trace;

import org.jspecify.annotations.Nullable;

/**
 * A trace as what a replay must do next. It may be consulted in the middle of a poll, so it never
 * throws: damage ends it, and is kept for later.
 */
final class Script {
  final RecordedHost host = new RecordedHost(this::peek);

  private final TraceReader reader;
  private @Nullable Event next;
  private @Nullable TraceException damage;
  private long taken;

  Script(TraceReader reader) {
    this.reader = reader;
  }

  /** The next event, after any that only tell the host what to say; null at the end. */
  @Nullable Event peek() {
    while (next == null && damage == null) {
      Event event = read();
      if (event == null) {
        return null;
      } else if (event instanceof Event.Read read && !read.late()) {
        host.learn(read);
      } else if (event instanceof Event.Deferred deferred) {
        host.learn(deferred);
      } else if (!(event instanceof Event.Source)) {
        next = event;
        break;
      }
      taken++;
    }
    return next;
  }

  /** Moves past the event that {@link #peek} gave. */
  void advance() {
    next = null;
    taken++;
  }

  /** How many events it has moved past. */
  long taken() {
    return taken;
  }

  /** The line of the event that {@link #peek} gave. */
  long line() {
    return reader.line();
  }

  void throwIfDamaged() {
    if (damage != null) {
      throw damage;
    }
  }

  private @Nullable Event read() {
    try {
      return reader.next();
    } catch (TraceException found) {
      damage = found;
      return null;
    }
  }
}
