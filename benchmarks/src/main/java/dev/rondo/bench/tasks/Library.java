package dev.rondo.bench.tasks;

/** The libraries that are compared. */
public enum Library {
  RONDO,
  FUTURES,
  REACTOR;

  Tasks<?> start() {
    return switch (this) {
      case RONDO -> new RondoTasks();
      case FUTURES -> new FutureTasks();
      case REACTOR -> new ReactorTasks();
    };
  }
}
