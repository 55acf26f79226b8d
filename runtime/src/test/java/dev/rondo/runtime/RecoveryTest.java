package dev.rondo.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A failed scope unwinds its own part of a job, and no more. */
class RecoveryTest {
  private final Coordinator coordinator = new Coordinator(Schedule.DEFAULT);

  @Test
  void aJobThatRecoversFromAFailedScopeCanWaitAgain() {
    Promise<String> later = new Promise<>("later");
    Task<String> failing =
        coordinator.scoped(scope -> {
          scope.fork("child", Task.failed(new IllegalStateException("broken")));
          return new Promise<String>("never");
        });
    Job<String> job = coordinator.spawn("parent", failing.recover(thrown -> later));

    coordinator.drive(100);
    assertThat(job.isSettled()).isFalse();
    later.complete("recovered");
    assertThat(coordinator.join(job, null)).isEqualTo("recovered");
  }
}
