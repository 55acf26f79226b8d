package dev.rondo.fairness.tasks;

import dev.rondo.runtime.Priority;
import java.util.List;

/**
 * A task, and through its forks a tree of tasks. Numbered signals add edges between any of them.
 *
 * @param priority what it is forked with
 * @param actions what it does, in order
 */
public record TaskGraph(Priority priority, List<Action> actions) {
  /** A mandatory task that does these things. */
  public static TaskGraph of(Action... actions) {
    return new TaskGraph(Priority.MANDATORY, List.of(actions));
  }

  /** One thing that a task does. */
  public sealed interface Action {}

  /** Yields once. */
  public record Yield() implements Action {}

  /** Yields for ever. */
  public record Spin() implements Action {}

  /** Throws. */
  public record Fail() implements Action {}

  /** Gives a signal. */
  public record Signal(int signal) implements Action {}

  /** Waits until some task has given a signal. */
  public record AwaitSignal(int signal) implements Action {}

  /** Waits until the {@link Scenario} fires a waker, as another thread would. */
  public record AwaitWaker(int waker) implements Action {}

  /** Forks children in a scope, and waits for them all or, unless {@code joins}, for the first. */
  public record Fork(List<TaskGraph> children, boolean joins) implements Action {}

  @Override
  public String toString() {
    return priority + " " + actions;
  }
}
