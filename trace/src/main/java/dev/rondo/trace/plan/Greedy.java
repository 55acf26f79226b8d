package dev.rondo.trace.plan;

import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/**
 * The greedy machine selection of the GrADS project. From the fastest machine of each site, it adds
 * the machine with the highest mean bandwidth to those chosen, until the time stops falling.
 */
final class Greedy {
  private Greedy() {}

  static BitSet select(Subsets subsets) {
    List<Machine> machines = subsets.platform.machines();
    Comparator<Integer> byPower =
        Comparator.comparingDouble(m -> machines.get(m).pace() * machines.get(m).processors());
    Map<String, Integer> fastest = new LinkedHashMap<>();
    for (int m = 0; m < machines.size(); m++) {
      fastest.merge(machines.get(m).site(), m, BinaryOperator.maxBy(byPower));
    }
    return fastest.values().stream()
        .map(first -> grow(subsets, first, byPower))
        .reduce(subsets::better)
        .orElseThrow();
  }

  private static BitSet grow(Subsets subsets, int first, Comparator<Integer> byPower) {
    BitSet chosen = Subsets.flipped(new BitSet(), first);
    while (chosen.cardinality() < subsets.machines()) {
      BitSet current = chosen;
      int next =
          IntStream.range(0, subsets.machines())
              .filter(m -> !current.get(m))
              .boxed()
              .max(
                  Comparator.<Integer>comparingDouble(m -> bandwidth(subsets.platform, current, m))
                      .thenComparing(byPower))
              .orElseThrow();
      BitSet larger = Subsets.flipped(chosen, next);
      // Machines that cannot hold the workload yet are no place to stop.
      double time = subsets.time(chosen);
      if (time != Subsets.INFEASIBLE && subsets.time(larger) >= time) {
        break;
      }
      chosen = larger;
    }
    return chosen;
  }

  private static double bandwidth(Platform platform, BitSet chosen, int machine) {
    List<Machine> machines = platform.machines();
    return chosen.stream()
        .mapToDouble(m -> platform.link(machines.get(m), machines.get(machine)).bandwidth())
        .average()
        .orElseThrow();
  }
}
