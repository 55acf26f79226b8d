package dev.rondo.runtime;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hears what a coordinator does, on its thread and in order. It must not touch the jobs. */
public interface Observer {
  /**
   * Runs one poll, with the start of its round. An observer of several may have them take turns.
   */
  default <T> T turn(Supplier<T> step) {
    return step.get();
  }

  /** A round starts; they are numbered from 1. */
  default void roundStarted(long round, int runnable) {}

  /** A job was made, during a poll of {@code parent} if that is not null. */
  default void forked(Job<?> job, @Nullable Job<?> parent) {}

  /** A job became runnable; it can be polled from the next round on. */
  default void scheduled(Job<?> job) {}

  /** A poll starts. */
  default void polled(Job<?> job) {}

  /** A job gave up the rest of its poll. */
  default void yielded(Job<?> job, String reason) {}

  /** A job waits. */
  default void blocked(Job<?> job, Eventual<?> on) {}

  /** The driving thread is about to cancel a job, between polls. */
  default void aborted(Job<?> job) {}

  /** A job was told to stop, and will now drain. */
  default void cancelled(Job<?> job) {}

  /** A job has a value, has failed or has drained. */
  default void ended(Job<?> job) {}
}
