package dev.rondo.trace.plan;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Where pins and memory still let each task go, while a plan is being made.
 *
 * <p>Tasks that must share a processor form a unit; most units are one task. Every unit holds a
 * reservation in some memory from the start, and gives it up only for another. So a task always has
 * a processor, and no algorithm has to backtrack.
 */
final class Constraints {
  private final CostModel costs;
  private final int[] unit;
  private final BitSet[] allowed;
  private final long[] needs;
  private final int[] reservation;
  private final long[] free;
  private final int[] settled;

  /** Throws a {@link PlanException} if the pins or the memory cannot be met. */
  Constraints(CostModel costs, List<Pin> pins) {
    this.costs = costs;
    int size = costs.graph.size();
    List<int[]> covered = pins.stream().map(this::covered).toList();
    unit = units(pins, covered);
    needs = new long[size];
    for (int task = 0; task < size; task++) {
      needs[unit[task]] += costs.graph.task(task).memory();
    }
    BitSet everywhere = new BitSet();
    everywhere.set(0, costs.processors);
    allowed = new BitSet[size];
    Arrays.fill(allowed, everywhere);
    for (int i = 0; i < pins.size(); i++) {
      restrict(pins.get(i), covered.get(i), pins);
    }
    reservation = new int[size];
    free = IntStream.range(0, costs.processors).mapToLong(p -> costs.machine(p).memory()).toArray();
    reserve(pins);
    settled = new int[size];
    Arrays.fill(settled, -1);
  }

  private Constraints(Constraints other) {
    costs = other.costs;
    unit = other.unit;
    allowed = other.allowed;
    needs = other.needs;
    reservation = other.reservation.clone();
    free = other.free.clone();
    settled = other.settled.clone();
  }

  Constraints copy() {
    return new Constraints(this);
  }

  boolean allows(int task, int processor) {
    int own = unit[task];
    if (settled[own] >= 0) {
      return settled[own] == processor;
    }
    int memory = costs.memoryOf(processor);
    return allowed[own].get(processor)
        && (reservation[own] == memory || free[memory] >= needs[own]);
  }

  /** Settles the task's unit on a processor that {@link #allows} it. */
  void settle(int task, int processor) {
    int own = unit[task];
    settled[own] = processor;
    free[reservation[own]] += needs[own];
    reservation[own] = costs.memoryOf(processor);
    free[reservation[own]] -= needs[own];
  }

  /** The allowed processor with the least score; of equals, the first. */
  int best(int task, IntToDoubleFunction score) {
    int best = -1;
    double least = 0;
    for (int p = 0; p < costs.processors; p++) {
      if (allows(task, p)) {
        double own = score.applyAsDouble(p);
        if (best < 0 || own < least) {
          best = p;
          least = own;
        }
      }
    }
    return best;
  }

  private int[] covered(Pin pin) {
    TaskGraph graph = costs.graph;
    int[] tasks = IntStream.range(0, graph.size()).filter(t -> pin.covers(graph.task(t))).toArray();
    if (tasks.length == 0) {
      throw new PlanException("pin " + pin + " is impossible: no such goal or trait was recorded");
    }
    return tasks;
  }

  private int[] units(List<Pin> pins, List<int[]> covered) {
    int[] units = IntStream.range(0, costs.graph.size()).toArray();
    for (int i = 0; i < pins.size(); i++) {
      if (pins.get(i).place() == null) {
        BitSet joined = new BitSet();
        Arrays.stream(covered.get(i)).forEach(task -> joined.set(units[task]));
        int first = joined.nextSetBit(0);
        Arrays.setAll(units, task -> joined.get(units[task]) ? first : units[task]);
      }
    }
    return units;
  }

  private void restrict(Pin pin, int[] tasks, List<Pin> pins) {
    BitSet admitted = new BitSet();
    int processor = 0;
    for (Machine machine : costs.platform.machines()) {
      for (int index = 0; index < machine.processors(); index++) {
        admitted.set(processor++, pin.admits(machine, index));
      }
    }
    if (admitted.isEmpty()) {
      throw new PlanException(
          "pin " + pin + " is impossible: there is no such processor, machine or resource");
    }
    Map<BitSet, BitSet> narrowed = new HashMap<>();
    for (int task : tasks) {
      int own = unit[task];
      allowed[own] = narrowed.computeIfAbsent(allowed[own], before -> both(before, admitted));
      if (allowed[own].isEmpty()) {
        throw new PlanException(
            "no processor satisfies" + pinsOn(own, pins) + " for " + name(task));
      }
    }
  }

  private static BitSet both(BitSet a, BitSet b) {
    BitSet both = (BitSet) a.clone();
    both.and(b);
    return both;
  }

  /** The units with least choice go first, then the largest, each to the emptiest memory. */
  private void reserve(List<Pin> pins) {
    int[] memories = IntStream.range(0, costs.processors).map(costs::memoryOf).distinct().toArray();
    boolean ample = Arrays.stream(memories).allMatch(memory -> free[memory] == Machine.UNLIMITED);
    if (ample) {
      Arrays.fill(needs, 0);
      return;
    }
    Comparator<Integer> hardestFirst =
        Comparator.<Integer>comparingInt(own -> allowed[own].cardinality())
            .thenComparingLong(own -> -needs[own]);
    for (int own : Arrays.stream(unit).distinct().boxed().sorted(hardestFirst).toList()) {
      int emptiest =
          allowed[own].stream()
              .map(costs::memoryOf)
              .reduce((a, b) -> free[b] > free[a] ? b : a)
              .orElseThrow();
      if (free[emptiest] < needs[own]) {
        String held = pinsOn(own, pins);
        throw new PlanException(
            "not enough memory: found no room for %s%s; the workload needs %d bytes in all"
                .formatted(
                    name(own), held.isEmpty() ? "" : " under" + held, Arrays.stream(needs).sum()));
      }
      reservation[own] = emptiest;
      free[emptiest] -= needs[own];
    }
  }

  private String pinsOn(int own, List<Pin> pins) {
    return pins.stream()
        .filter(pin -> Arrays.stream(covered(pin)).anyMatch(task -> unit[task] == own))
        .map(pin -> " pin " + pin)
        .collect(joining(" and"));
  }

  private String name(int task) {
    return "`" + costs.graph.task(task).head().text() + "`";
  }
}
