package dev.rondo.bench.tasks;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Schedule;
import dev.rondo.runtime.Scope;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.function.IntFunction;

final class RondoTasks extends Tasks<Task<Unit>> {
  private final Coordinator coordinator = new Coordinator(Schedule.DEFAULT);

  @Override
  Task<Unit> yielding(int count) {
    return count == 0
        ? Task.unit()
        : Task.yieldNow()
            .thenCompose(_ -> {
              steps++;
              return yielding(count - 1);
            });
  }

  @Override
  Task<Unit> ready(int count) {
    Task<Unit> task = Task.unit();
    for (int i = 0; i < count; i++) {
      task =
          task.thenCompose(_ -> {
            steps++;
            return Task.unit();
          });
    }
    return task;
  }

  @Override
  Task<Unit> all(int count, IntFunction<Task<Unit>> child) {
    return coordinator.scoped(scope -> {
      for (int i = 0; i < count; i++) {
        fork(scope, child, i);
      }
      return scope.join();
    });
  }

  @Override
  Task<Unit> race(int count, IntFunction<Task<Unit>> child) {
    return coordinator.scoped(scope -> {
      Task<Unit> last = Task.unit();
      for (int i = 0; i < count; i++) {
        last = fork(scope, child, i);
      }
      return last;
    });
  }

  private static Task<Unit> fork(Scope scope, IntFunction<Task<Unit>> child, int index) {
    return scope.fork("child", Task.defer(() -> child.apply(index)));
  }

  @Override
  void run(Task<Unit> task) {
    coordinator.run(task);
  }
}
