package dev.rondo.bench.tasks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;

/** Futures do not cancel their sources, so a loser is completed, and sees that at its next step. */
@SuppressWarnings("FutureReturnValueIgnored")
final class FutureTasks extends Tasks<CompletableFuture<Void>> {
  private final Queue<Runnable> queue = new ArrayDeque<>();
  private final Executor later = queue::add;

  @Override
  CompletableFuture<Void> yielding(int count) {
    CompletableFuture<Void> result = new CompletableFuture<>();
    step(count, result);
    return result;
  }

  private void step(int left, CompletableFuture<Void> result) {
    if (left == 0) {
      result.complete(null);
      return;
    }
    CompletableFuture.runAsync(
        () -> {
          if (!result.isDone()) {
            steps++;
            step(left - 1, result);
          }
        },
        later);
  }

  @Override
  CompletableFuture<Void> ready(int count) {
    CompletableFuture<Void> done = CompletableFuture.completedFuture(null);
    CompletableFuture<Void> future = done;
    for (int i = 0; i < count; i++) {
      future =
          future.thenCompose(_ -> {
            steps++;
            return done;
          });
    }
    return future;
  }

  @Override
  CompletableFuture<Void> all(int count, IntFunction<CompletableFuture<Void>> child) {
    CompletableFuture<Void> done = CompletableFuture.completedFuture(null);
    CompletableFuture<?>[] children = new CompletableFuture<?>[count];
    Arrays.setAll(children, i -> done.thenComposeAsync(_ -> child.apply(i), later));
    return CompletableFuture.allOf(children);
  }

  @Override
  CompletableFuture<Void> race(int count, IntFunction<CompletableFuture<Void>> child) {
    List<CompletableFuture<Void>> started = new ArrayList<>(count);
    CompletableFuture<Void> result = new CompletableFuture<>();
    for (int i = 0; i < count; i++) {
      int index = i;
      CompletableFuture.runAsync(
          () -> {
            CompletableFuture<Void> candidate = child.apply(index);
            started.add(candidate);
            if (index == count - 1) {
              candidate.thenRun(() -> {
                started.forEach(loser -> loser.complete(null));
                result.complete(null);
              });
            }
          },
          later);
    }
    return result;
  }

  @Override
  void run(CompletableFuture<Void> task) {
    while (!queue.isEmpty()) {
      queue.remove().run();
    }
    task.join();
  }
}
