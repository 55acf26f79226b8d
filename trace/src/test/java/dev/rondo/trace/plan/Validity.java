package dev.rondo.trace.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rondo.trace.plan.Plan.Slot;
import dev.rondo.trace.plan.Plan.Transfer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks a plan against the documented model, without the planner's own cost model. */
final class Validity {
  private static final double ROUNDING = 1e-3;

  private record Processor(Machine machine, int index) {
    String memory() {
      return machine.name() + (machine.type() == Machine.Type.DISTRIB ? ":" + index : "");
    }
  }

  private final Plan plan;
  private final List<Processor> processors = new ArrayList<>();

  private Validity(Plan plan) {
    this.plan = plan;
    for (Machine machine : plan.platform().machines()) {
      for (int i = 0; i < machine.processors(); i++) {
        processors.add(new Processor(machine, i));
      }
    }
  }

  static void check(Plan plan, List<Pin> pins) {
    Validity validity = new Validity(plan);
    assertThat(plan.slots()).hasSize(plan.graph().size());
    plan.slots().forEach(validity::checkTimes);
    validity.checkOverlaps();
    validity.checkMemory();
    pins.forEach(validity::checkPin);
    assertThat(plan.makespan())
        .isEqualTo(plan.slots().stream().mapToDouble(Slot::end).max().orElse(0))
        .isGreaterThanOrEqualTo(plan.lowerBound() - ROUNDING);
  }

  private void checkTimes(Slot slot) {
    Processor here = processors.get(slot.processor());
    Machine machine = here.machine();
    double slowdown = 1000 / machine.speed() * (1 + machine.load() / machine.processors());
    if (machine.type() == Machine.Type.SHARED) {
      slowdown *= 1 + plan.graph().contention * (plan.graph().busy(machine.processors()) - 1);
    }
    assertThat(slot.start()).isNotNegative();
    assertThat(slot.end() - slot.start())
        .isCloseTo(plan.graph().cost(slot.task()) * slowdown, within(ROUNDING));
    for (int input : plan.graph().inputs(slot.task())) {
      Slot source = plan.slots().get(input);
      Processor there = processors.get(source.processor());
      double delay = delay(there, here, plan.graph().task(input).answerBytes());
      assertThat(slot.start()).isGreaterThanOrEqualTo(source.end() + delay - ROUNDING);
      if (plan.platform().bus() && !there.memory().equals(here.memory())) {
        assertThat(plan.transfers())
            .as("a message from task %d to task %d", input, slot.task())
            .anyMatch(sent ->
                sent.task() == input
                    && processors.get(sent.processor()).memory().equals(here.memory())
                    && sent.start() >= source.end()
                    && sent.end() >= sent.start() + delay - ROUNDING
                    && sent.end() <= slot.start());
      }
    }
  }

  private double delay(Processor from, Processor to, long bytes) {
    if (from.equals(to)) {
      return 0;
    }
    Machine a = from.machine();
    Machine b = to.machine();
    List<Link> way = new ArrayList<>(a == b ? List.of(a.inner()) : List.of(a.outer(), b.outer()));
    if (!a.site().equals(b.site())) {
      way.add(plan.platform().betweenSites());
    }
    return way.stream().mapToDouble(Link::latency).sum()
        + 1e9 * bytes / way.stream().mapToDouble(Link::bandwidth).min().orElseThrow();
  }

  private void checkOverlaps() {
    double[] freeAt = new double[processors.size()];
    Comparator<Slot> inTime =
        Comparator.comparingDouble(Slot::start).thenComparingDouble(Slot::end);
    for (Slot slot : plan.slots().stream().sorted(inTime).toList()) {
      assertThat(slot.start()).isGreaterThanOrEqualTo(freeAt[slot.processor()]);
      freeAt[slot.processor()] = slot.end();
    }
    double busFreeAt = 0;
    for (Transfer sent : plan.transfers()) {
      assertThat(sent.start()).isGreaterThanOrEqualTo(busFreeAt);
      busFreeAt = sent.end();
    }
  }

  private void checkMemory() {
    Map<String, Long> used = new HashMap<>();
    for (Slot slot : plan.slots()) {
      Processor here = processors.get(slot.processor());
      assertThat(used.merge(here.memory(), plan.graph().task(slot.task()).memory(), Long::sum))
          .isLessThanOrEqualTo(here.machine().memory());
    }
  }

  private void checkPin(Pin pin) {
    List<Processor> used =
        plan.slots().stream()
            .filter(slot ->
                plan.graph().task(slot.task()).goals().stream()
                    .anyMatch(goal ->
                        goal.trait().equals(pin.subject())
                            || goal.text().replace(" ", "").equals(pin.subject())))
            .map(slot -> processors.get(slot.processor()))
            .distinct()
            .toList();
    if (pin.place() == null) {
      assertThat(used).hasSize(1);
    } else {
      assertThat(used)
          .isNotEmpty()
          .allMatch(p ->
              p.machine().resources().contains(pin.place())
                  || pin.place().equals(p.machine().name() + ":" + p.index()));
    }
  }
}
