package dev.rondo.runtime;

import java.util.ArrayDeque;
import java.util.StringJoiner;

/** Jobs wait, none is runnable and none has a wake source. The message says who waits on what. */
public final class DeadlockException extends IllegalStateException {
  private static final long serialVersionUID = 1;
  private static final int MAX_LINES = 100;

  DeadlockException(Scope root) {
    super(describe(root));
  }

  private static String describe(Scope root) {
    StringJoiner lines = new StringJoiner("\n  ").add("deadlock: nothing can wake these tasks");
    ArrayDeque<Job<?>> jobs = new ArrayDeque<>();
    root.forEachChild(jobs::add);
    int count = 0;
    for (Job<?> job = jobs.poll(); job != null; job = jobs.poll()) {
      if (count++ < MAX_LINES) {
        lines.add("`" + job + "` waits on `" + job.awaited() + "`");
      }
      job.forEachOpenScope(scope -> scope.forEachChild(jobs::add));
    }
    return (count > MAX_LINES ? lines.add("and " + (count - MAX_LINES) + " more") : lines)
        .toString();
  }
}
