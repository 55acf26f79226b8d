package dev.rondo.bench.tasks;

import dev.rondo.runtime.Unit;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.IntFunction;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

final class ReactorTasks extends Tasks<Mono<Unit>> {
  private static final Mono<Unit> DONE = Mono.just(Unit.UNIT);

  private final Queue<Runnable> queue = new ArrayDeque<>();
  private final Mono<Unit> pause = DONE.subscribeOn(Schedulers.fromExecutor(queue::add));

  @Override
  Mono<Unit> yielding(int count) {
    return pause.doOnNext(_ -> steps++).repeat(count - 1L).last();
  }

  @Override
  Mono<Unit> ready(int count) {
    return Flux.range(0, count)
        .flatMap(_ -> {
          steps++;
          return DONE;
        })
        .last();
  }

  @Override
  Mono<Unit> all(int count, IntFunction<Mono<Unit>> child) {
    return fork(count, child).last();
  }

  @Override
  Mono<Unit> race(int count, IntFunction<Mono<Unit>> child) {
    return fork(count, child).next();
  }

  private Flux<Unit> fork(int count, IntFunction<Mono<Unit>> child) {
    return Flux.range(0, count).flatMap(i -> pause.flatMap(_ -> child.apply(i)), count);
  }

  @Override
  void run(Mono<Unit> task) {
    task.subscribe();
    while (!queue.isEmpty()) {
      queue.remove().run();
    }
  }
}
