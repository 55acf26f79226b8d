package dev.rondo.trace.debug;

import dev.rondo.trace.Event;
import java.util.function.Predicate;

/** A kind of event to stop at. */
record Breakpoint(String text, Predicate<Event> stopsAt) {
  /**
   * Reads what follows {@code break}.
   *
   * @throws IllegalArgumentException if it says nothing
   */
  static Breakpoint parse(String text) {
    if (text.equals("cancel") || text.equals("cancellation")) {
      return new Breakpoint("cancel", Breakpoint::isCancellation);
    } else if (text.equals("overflow")) {
      return new Breakpoint(text, Breakpoint::isOverflow);
    } else if (text.equals("goal")) {
      throw new IllegalArgumentException("`break goal` needs a pattern, such as `Vec<*>: Clone`");
    }
    String wanted = text.replaceFirst("^goal\\s+", "");
    GoalPattern pattern = new GoalPattern(wanted);
    return new Breakpoint(
        "goal " + wanted,
        event ->
            event instanceof Event.Request request
                ? pattern.matches(request.goal())
                : event instanceof Event.Finish finish && pattern.matches(finish.goal()));
  }

  private static boolean isCancellation(Event event) {
    return event instanceof Event.Cancel || event instanceof Event.Dominate;
  }

  private static boolean isOverflow(Event event) {
    return (event instanceof Event.Finish finish && finish.value().isOverflow())
        || (event instanceof Event.Step step && step.value().isOverflow())
        || (event instanceof Event.Walk walk && !walk.fits())
        || (event instanceof Event.Answered answered && answered.answer().isOverflow());
  }
}
