package dev.rondo.trace.plan;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The performance model of both searches: the predicted time on a subset of the machines. */
final class Subsets {
  /** The time on machines that cannot meet the pins or hold the answers. */
  static final double INFEASIBLE = Double.POSITIVE_INFINITY;

  final TaskGraph graph;
  final Platform platform;
  private final Function<Platform, Timetable> scheduler;
  private final Map<BitSet, Double> times = new HashMap<>();

  Subsets(TaskGraph graph, Platform platform, Function<Platform, Timetable> scheduler) {
    this.graph = graph;
    this.platform = platform;
    this.scheduler = scheduler;
  }

  int machines() {
    return platform.machines().size();
  }

  BitSet all() {
    BitSet all = new BitSet();
    all.set(0, machines());
    return all;
  }

  /** How many subsets have been planned. */
  int tried() {
    return times.size();
  }

  /** The subset is remembered, so it must not change afterwards. */
  double time(BitSet subset) {
    return times.computeIfAbsent(subset, this::predict);
  }

  /** Whether the time is within a limit. The lower bound often says no without a plan. */
  boolean within(BitSet subset, double limit) {
    return !subset.isEmpty()
        && (times.containsKey(subset)
            || new CostModel(graph, platform.only(subset)).lowerBound() <= limit)
        && time(subset) <= limit;
  }

  /** Of two subsets the faster one, and of equally fast ones the smaller. */
  BitSet better(BitSet a, BitSet b) {
    int order = Double.compare(time(a), time(b));
    return order < 0 || (order == 0 && a.cardinality() <= b.cardinality()) ? a : b;
  }

  static BitSet flipped(BitSet subset, int machine) {
    BitSet flipped = (BitSet) subset.clone();
    flipped.flip(machine);
    return flipped;
  }

  private double predict(BitSet subset) {
    try {
      return scheduler.apply(platform.only(subset)).makespan();
    } catch (PlanException e) {
      return INFEASIBLE;
    }
  }
}
