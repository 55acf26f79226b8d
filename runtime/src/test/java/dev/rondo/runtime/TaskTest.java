package dev.rondo.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class TaskTest {
  private static final int LONG = 100_000;
  private final Coordinator coordinator = new Coordinator(Schedule.DEFAULT);

  private static Task<Integer> countDown(int left) {
    return left == 0 ? Task.done(0) : Task.defer(() -> countDown(left - 1)).map(n -> n + 1);
  }

  @Test
  void longChainsNeedNoStackAndHoldNoPoll() {
    Task<Integer> chain = Task.done(0);
    for (int i = 0; i < LONG; i++) {
      chain = chain.map(n -> n + 1);
    }

    assertThat(coordinator.run(chain)).isEqualTo(LONG);
    assertThat(coordinator.polls()).isEqualTo(LONG / (1024 + 16) + 1);
    assertThat(coordinator.run(countDown(LONG))).isEqualTo(LONG);
  }

  @Test
  void aLongChainOfJobsNeedsNoStack() {
    Promise<Integer> first = new Promise<>("first");
    Task<Integer> last = first;
    for (int i = 0; i < LONG; i++) {
      last = coordinator.spawn("link", last.map(n -> n + 1));
    }
    assertThat(first.complete(0)).isTrue();
    assertThat(first.complete(5)).isFalse();
    assertThat(first.fail(new IOException())).isFalse();

    assertThat(coordinator.run(last)).isEqualTo(LONG);
  }

  @Test
  void nothingRunsUntilItIsPolled() {
    List<String> log = new ArrayList<>();
    Job<Boolean> job = coordinator.spawn("job", Task.unit().map(_ -> log.add("ran")));

    assertThat(log).isEmpty();
    assertThat(job.isDone()).isFalse();
    assertThatThrownBy(job::value).isInstanceOf(IllegalStateException.class);
    assertThat(coordinator.drive(1)).isEqualTo(Coordinator.State.FINISHED);
    assertThat(job.value()).isTrue();
  }

  @Test
  void aFailureSkipsToItsHandlerAndRunsCleanUps() {
    List<String> log = new ArrayList<>();
    Task<String> task =
        Task.<String>defer(
                () -> {
                  throw new IllegalStateException("boom");
                })
            .map(_ -> "unreached")
            .ensuring(() -> log.add("clean-up"))
            .recover(cause -> Task.done(cause.getMessage()))
            .recover(cause -> Task.done("unreached"));

    assertThat(coordinator.run(task)).isEqualTo("boom");
    assertThat(log).containsExactly("clean-up");
  }

  @Test
  void failuresReachTheCallerAsTheyAreUnlessChecked() {
    IOException checked = new IOException();
    AssertionError error = new AssertionError();
    Promise<Unit> broken = new Promise<>("broken");
    assertThat(broken.fail(checked)).isTrue();

    assertThatThrownBy(() -> coordinator.run(broken))
        .isInstanceOf(CompletionException.class)
        .hasCause(checked);
    assertThatThrownBy(() -> coordinator.run(Task.failed(error))).isSameAs(error);
    assertThatThrownBy(() -> coordinator.run(Task.defer(() -> null))).hasMessageContaining("null");
  }

  @Test
  void waitersWakeInTheOrderThatTheyCame() {
    List<Integer> woken = new ArrayList<>();
    Promise<Unit> signal = new Promise<>("signal");
    List<Job<Boolean>> jobs = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      int number = i;
      jobs.add(coordinator.spawn("waiter", signal.map(_ -> woken.add(number))));
    }
    jobs.get(0).cancel();
    jobs.get(2).cancel();
    signal.complete(Unit.UNIT);
    coordinator.drive(100);

    assertThat(woken).containsExactly(1, 3, 4);
  }
}
