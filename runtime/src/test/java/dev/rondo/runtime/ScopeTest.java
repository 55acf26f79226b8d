package dev.rondo.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class ScopeTest {
  private final Coordinator coordinator = new Coordinator(Schedule.DEFAULT);
  private final List<String> log = new ArrayList<>();

  static Task<Unit> spin() {
    return Task.yieldNow().thenCompose(_ -> spin());
  }

  private Task<Unit> logged(String name, Task<Unit> task) {
    return task.ensuring(() -> log.add(name));
  }

  private Task<Unit> nest(int levels) {
    Task<Unit> body =
        levels == 0 ? spin() : coordinator.scoped(scope -> scope.fork("level", nest(levels - 1)));
    return logged("level " + levels, body);
  }

  @Test
  void cancellationDrainsInnermostFirstAtAnyDepth() {
    Job<Unit> root = coordinator.spawn("root", nest(100_000));
    coordinator.drive(100_010);
    root.cancel();

    assertThat(root.isCancelled()).isTrue();
    assertThat(root.priority()).isSameAs(Priority.DRAINING);
    assertThat(root.isSettled()).isFalse();
    assertThat(coordinator.drive(Long.MAX_VALUE)).isEqualTo(Coordinator.State.FINISHED);
    assertThat(root.failure()).isInstanceOf(CancellationException.class);
    assertThat(log).hasSize(100_001).startsWith("level 0", "level 1").endsWith("level 100000");
  }

  @Test
  void aScopeThatEndsDrainsWhatIsLeftEvenIfThatNeverRan() {
    Task<String> task =
        coordinator.scoped(scope -> {
          scope.fork("endless", logged("child", spin().recover(cause -> spin())));
          return Task.done("value");
        });

    assertThat(coordinator.run(task.ensuring(() -> log.add("scope")))).isEqualTo("value");
    assertThat(log).containsExactly("child", "scope");
  }

  @Test
  void aChildThatThrowsFailsItsScopeAndNoMore() {
    RuntimeException cause = new RuntimeException("boom");
    Task<Unit> failing =
        coordinator.scoped(scope -> {
          scope.fork("sibling", logged("sibling", spin()));
          scope.fork("thrower", Task.yieldNow().thenCompose(_ -> Task.failed(cause)));
          return logged("body", spin().recover(caught -> spin()));
        });
    Task<Boolean> handled =
        failing.map(_ -> false).recover(caught -> Task.yieldNow().map(_ -> caught == cause));

    assertThat(coordinator.run(handled)).isTrue();
    assertThat(log).containsExactlyInAnyOrder("sibling", "body");
  }

  @Test
  void aScopeThatFailedBeforeItWasEnclosedRunsNoBody() {
    Scope scope = coordinator.newScope();
    scope.fork("thrower", Task.failed(new IllegalStateException("early")));
    coordinator.drive(1);

    assertThatThrownBy(() -> coordinator.run(scope.enclose(new Promise<>("never"))))
        .hasMessage("early");
  }

  @Test
  void aCleanUpThatThrowsWhileDrainingIsNotLost() {
    Runnable throwing =
        () -> {
          throw new IllegalStateException("clean-up");
        };
    Task<Unit> task =
        coordinator.scoped(scope -> {
          scope.fork("child", spin().ensuring(throwing));
          return Task.unit();
        });

    assertThatThrownBy(() -> coordinator.run(task)).hasMessage("clean-up");
  }

  @Test
  void joinWaitsForEveryChildAndCancelSparesTheBody() {
    Task<Unit> task =
        coordinator.scoped(scope -> {
          scope.fork("slow", logged("slow", Task.yieldNow()));
          return scope
              .join()
              .thenCompose(_ -> {
                log.add("joined");
                scope.cancel();
                scope.fork("late", logged("late", spin()));
                return scope.join().thenCompose(again -> scope.join());
              });
        });
    coordinator.run(task);

    assertThat(log).containsExactly("slow", "joined", "late");
  }

  @Test
  void aSharedProducerLivesWhileAnyoneWaits() {
    Scope scope = coordinator.newScope();
    Job<Unit> producer = scope.forkShared("producer", Priority.MANDATORY, spin());
    Job<Unit> owned = scope.fork("owned", spin());
    Job<Unit> first = scope.fork("first", producer);
    Job<Unit> second = scope.fork("second", producer);
    scope.fork("third", owned).cancel();
    first.cancel();
    coordinator.drive(20);
    assertThat(producer.isCancelled()).isFalse();

    second.cancel();
    coordinator.drive(20);
    assertThat(producer.isSettled()).isTrue();
    assertThat(owned.isCancelled()).isFalse();
  }

  @Test
  void aJobThatEndedCannotBeCancelledAndUnownedJobsFailAlone() {
    Job<Unit> done = coordinator.spawn("done", Task.unit());
    coordinator.spawn("failing", Task.failed(new IllegalStateException()));
    Job<Unit> slow = coordinator.spawn("slow", Task.yieldNow());
    coordinator.drive(10);
    done.cancel();

    assertThat(done.isCancelled()).isFalse();
    assertThat(slow.isDone()).isTrue();
  }
}
