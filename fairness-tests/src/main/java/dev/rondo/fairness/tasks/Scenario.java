package dev.rondo.fairness.tasks;

import dev.rondo.runtime.Schedule;
import java.util.List;

/**
 * A schedule, and what the outside world does meanwhile.
 *
 * @param schedule the poll order, quantum and round bound
 * @param events wake-ups, perhaps late or repeated, and cancellations
 */
public record Scenario(Schedule schedule, List<Event> events) {
  /**
   * Something that happens between two polls.
   *
   * @param afterPolls when; sooner if nothing can run before then
   * @param cancels whether it cancels a job rather than fires a waker
   * @param target the waker, or the job by age, modulo how many there are
   */
  public record Event(int afterPolls, boolean cancels, int target) {}
}
