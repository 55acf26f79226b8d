package dev.rondo.bench.tasks;

import java.util.function.IntFunction;

/**
 * What a library must offer. All work runs on the calling thread, and what is forked or yields goes
 * to the back of one queue.
 *
 * @param <T> the library's asynchronous value
 */
abstract class Tasks<T> {
  /** How many steps have run. */
  int steps;

  /** Takes some steps, yielding before each. */
  abstract T yielding(int count);

  /** Takes some steps, each composed on a value that is already there. */
  abstract T ready(int count);

  /** Forks children, and ends when they all have. */
  abstract T all(int count, IntFunction<T> child);

  /** Forks children. The last ends first, and the others are then cancelled. */
  abstract T race(int count, IntFunction<T> child);

  /** Runs until nothing is left to do. */
  abstract void run(T task);
}
