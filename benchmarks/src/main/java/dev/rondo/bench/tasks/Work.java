package dev.rondo.bench.tasks;

/** The shapes of work that are timed. */
public enum Work {
  YIELD("a yield and its poll, among 8 tasks", 8000),
  JOIN("fork and join, for each of 64 tasks", 64),
  CANCEL("candidate-heavy: fork, two yields and cancel, for each of 64", 64),
  DEEP("deep: for each of 200 nested forks", 200),
  READY("mostly synchronous: for each of 256 ready steps in 8 tasks", 2048);

  public final String description;

  /** How many of the things in the description one run does. */
  public final int units;

  Work(String description, int units) {
    this.description = description;
    this.units = units;
  }

  /** Does the work, and says how many steps ran. */
  public int run(Library library) {
    return run(library.start());
  }

  private <T> int run(Tasks<T> tasks) {
    tasks.run(
        switch (this) {
          case YIELD -> tasks.all(8, i -> tasks.yielding(units / 8));
          case JOIN -> tasks.all(units, i -> tasks.ready(1));
          case CANCEL -> tasks.race(units, i -> tasks.yielding(i == units - 1 ? 2 : 1000));
          case DEEP -> nested(tasks, units);
          case READY -> tasks.all(8, i -> tasks.ready(units / 8));
        });
    return tasks.steps;
  }

  /** Fails unless every task had its turns, and the losers of a race stopped within one more. */
  public void check(int steps) {
    int least = this == CANCEL ? 2 * units : this == DEEP ? 1 : units;
    if (steps < least || steps > least + (this == CANCEL ? units : 0)) {
      throw new IllegalStateException(this + " took " + steps + " steps, not " + least);
    }
  }

  private static <T> T nested(Tasks<T> tasks, int depth) {
    return depth == 0 ? tasks.ready(1) : tasks.all(1, i -> nested(tasks, depth - 1));
  }
}
