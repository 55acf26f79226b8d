package dev.rondo.trace;

/** Where a recording's events go. Once it has failed it drops them, and the solver goes on. */
interface Sink {
  /** Takes the next event, and returns for how many nanoseconds it kept the caller waiting. */
  long take(Event event);

  /** What carries the events on from here. It ends after an {@link Event.Close}. */
  Pump pump();
}
