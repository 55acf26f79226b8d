package dev.rondo.trace;

/** Where a recording's events go. One thread at a time calls it. */
interface Sink {
  /** Takes an event. The last is an {@link Event.Close}. */
  void accept(Event event);

  /** No event is waiting, so this is a good time to write out what is buffered. */
  default void idle() {}

  /** No more will come, and what came is not wanted. */
  default void discard() {}
}
