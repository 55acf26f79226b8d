package dev.rondo.runtime;

import static dev.rondo.runtime.ScopeTest.spin;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PoliciesTest {
  private final StringBuilder polled = new StringBuilder();

  private Coordinator coordinator(Supplier<Policy> policy, int roundBound) {
    polled.setLength(0);
    return new Coordinator(
        new Schedule(policy, 1, roundBound),
        new Observer() {
          @Override
          public void polled(Job<?> job) {
            polled.append(job);
          }
        });
  }

  /** The polls of three endless jobs: {@code m} is mandatory, and {@code t} more speculative. */
  private String order(Supplier<Policy> policy, int roundBound, int polls) {
    Coordinator coordinator = coordinator(policy, roundBound);
    Scope scope = coordinator.newScope();
    scope.fork("t", Priority.speculative(1), spin());
    scope.fork("s", Priority.speculative(0), spin());
    scope.fork("m", spin());
    coordinator.drive(polls);
    return polled.toString();
  }

  @Test
  void eachPolicyHasItsOrderAndAgingServesTheOldest() {
    assertThat(order(Policies.named("fair", 0), 8, 17)).isEqualTo("mmmmmmmtmmmmmmmsm");
    assertThat(order(Policies.named("fifo", 0), 1, 7)).isEqualTo("tsmtsmt");
    assertThat(order(Policies.named("lifo", 0), 1, 10)).isEqualTo("mmmmmmmttt");
    assertThat(order(Policies.named("lifo", 0), 8, 6)).isEqualTo("msttsm");
    assertThat(Policies.waitingBound(2)).isEqualTo(24);
  }

  @Test
  void aCancelledJobGoesAheadOfAllOthers() {
    Coordinator coordinator = coordinator(Policies::fair, 1);
    Scope scope = coordinator.newScope();
    scope.fork("m", spin());
    scope.fork("n", spin());
    Job<Unit> speculative = scope.fork("s", Priority.speculative(99), spin().ensuring(() -> {}));
    coordinator.drive(3);
    assertThat(speculative.priority()).hasToString("speculative 61");
    speculative.cancel();
    coordinator.drive(2);

    assertThat(polled).hasToString("mnmsn");
    assertThat(speculative.priority()).hasToString("draining");
    assertThat(Priority.MANDATORY).hasToString("mandatory");
  }

  @Test
  void seededPoliciesRepeatThemselvesAndDifferBySeed() {
    Set<String> random = new HashSet<>();
    Set<String> pct = new HashSet<>();
    for (int i = 0; i < 40; i++) {
      long seed = i % 20;
      random.add(order(Policies.named("random", seed), 1, 20));
      pct.add(order(() -> Explorers.pct(seed, 1, 7), 8, 7));
    }

    assertThat(random).hasSize(20);
    assertThat(pct).containsExactlyInAnyOrder("mmmmmmm", "sssssss", "ttttttt");
  }

  @Test
  void pctPreemptsOnceLessThanItsDepth() {
    Set<Integer> switches = new HashSet<>();
    for (long seed = 0; seed < 50; seed++) {
      long fixed = seed;
      String order = order(() -> Explorers.pct(fixed, 3, 6), 8, 7);
      switches.add(order.replaceAll("(.)\\1+", "$1").length() - 1);
    }

    assertThat(switches).containsExactlyInAnyOrder(1, 2);
  }

  @Test
  void theAdversaryLeavesTheUsefulJobToAging() {
    assertThat(order(() -> Explorers.adversarial(job -> job.label().equals("t")), 8, 8))
        .isEqualTo("mssmmsst");
    assertThat(order(() -> Explorers.adversarial(job -> true), 8, 2)).isEqualTo("mm");
  }

  @Test
  void aScriptPicksByAge() {
    assertThat(order(() -> Explorers.scripted(List.of(1, 5)), 1, 4)).isEqualTo("ssmm");
    assertThat(order(() -> Explorers.scripted(List.of()), 8, 4)).isEqualTo("tsmt");
  }

  @Test
  void exhaustiveSearchTriesEveryInterleavingOnce() {
    List<String> orders = new ArrayList<>();
    boolean complete =
        Explorers.exhaustively(
            90,
            policy -> {
              Coordinator coordinator = coordinator(policy, 1);
              List.of("a", "b", "c").forEach(name -> coordinator.spawn(name, Task.yieldNow()));
              coordinator.drive(100);
              orders.add(polled.toString());
            });

    assertThat(complete).isTrue();
    assertThat(orders).hasSize(90).doesNotHaveDuplicates(); // 6! / (2! 2! 2!)
    assertThat(Explorers.exhaustively(8, policy -> order(policy, 1, 2))).isFalse();
  }

  @Test
  void exhaustiveSearchRefusesARunThatVaries() {
    int[] jobs = {2};

    assertThatThrownBy(() ->
            Explorers.exhaustively(
                10,
                policy -> {
                  Coordinator coordinator = coordinator(policy, 1);
                  for (int i = jobs[0]++; i > 0; i--) {
                    coordinator.spawn("job", Task.unit());
                  }
                  coordinator.drive(100);
                }))
        .hasMessageContaining("something else");
  }
}
