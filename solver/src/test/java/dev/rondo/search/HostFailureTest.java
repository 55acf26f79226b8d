package dev.rondo.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rondo.Options;
import dev.rondo.Solver;
import dev.rondo.program.ForwardingHost;
import dev.rondo.program.Host;
import dev.rondo.program.Impls;
import dev.rondo.runtime.Policies;
import dev.rondo.runtime.Schedule;
import dev.rondo.term.Trait;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jobs of a failed query may be polled before it ends, and must cache nothing false. */
class HostFailureTest {
  /** {@code Down} fails beneath {@code Victim}, on which a cycle that outlives it is waiting. */
  private static final Example EXAMPLE =
      Example.of(
          """
          trait Top {} trait Waits {} trait Slow {} trait Late {} trait Victim {} trait Down {}
          trait Across {} trait Back {} trait Way1 {} trait Way2 {} trait Way3 {}
          impl Top for A where A: Waits, A: Way1 {}
          impl Waits for A where A: Waits, A: Slow {}
          impl Slow for A where A: Late {}
          impl Late for A where A: Late, A: Back {}
          impl Way1 for A where A: Way2 {}
          impl Way2 for A where A: Way3 {}
          impl Way3 for A where A: Victim {}
          impl Victim for A where A: Across, A: Down {}
          impl Victim for A where A: Yes {}
          impl Across for A where A: Back, A: Victim {}
          impl Back for A where A: Across {}
          """);

  /** Replies about {@code Slow} only as it fails, once, about {@code Down}. */
  private static final class FailingHost implements ForwardingHost {
    private final CompletableFuture<Boolean> failed = new CompletableFuture<>();

    @Override
    public Host delegate() {
      return EXAMPLE.file().program();
    }

    @Override
    public CompletionStage<Impls> impls(Trait name) {
      if (name.name().equals("Down") && failed.complete(true)) {
        throw new IllegalStateException("the host is down");
      }
      CompletionStage<Impls> reply = delegate().impls(name);
      return name.name().equals("Slow") ? failed.thenCompose(_ -> reply) : reply;
    }
  }

  @ParameterizedTest
  @CsvSource({"fair, 0", "fifo, 0", "lifo, 0", "random, 0", "random, 1", "random, 2", "random, 3"})
  void anAbandonedFrameIsNoCycle(String policy, long seed) {
    Schedule schedule = Schedule.DEFAULT.withPolicy(Policies.named(policy, seed));
    try (Solver solver = Solver.of(new FailingHost(), Options.DEFAULT.withSchedule(schedule))) {
      assertThatThrownBy(() -> EXAMPLE.solve(solver, "A: Top")).hasMessage("the host is down");
      assertThat(EXAMPLE.solve(solver, "A: Victim")).hasToString("yes");
    }
  }
}
