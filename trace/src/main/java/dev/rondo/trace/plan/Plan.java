package dev.rondo.trace.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Where and when every task runs.
 *
 * @param platform the machines that were selected
 * @param slots one for each task, by its number
 * @param transfers the messages on the bus, if there is one, in order
 * @param makespan the predicted time
 * @param lowerBound a time that no plan on these machines can beat
 */
public record Plan(
    TaskGraph graph,
    Platform platform,
    List<Slot> slots,
    List<Transfer> transfers,
    double makespan,
    double lowerBound) {
  /** A task's stay on a processor. */
  public record Slot(int task, int processor, double start, double end) {}

  /** A task's answer holding the bus, on its way to a processor's memory. */
  public record Transfer(int task, int processor, double start, double end) {}

  public Plan {
    slots = List.copyOf(slots);
    transfers = List.copyOf(transfers);
  }

  /** How many times faster this is than one processor of the reference speed. */
  public double speedup() {
    return makespan == 0 ? 1 : graph.work() / makespan;
  }

  /** The slots of each processor, in the order in which it runs them. */
  public List<List<Slot>> lanes() {
    List<List<Slot>> lanes = new ArrayList<>();
    platform.processorNames().forEach(_ -> lanes.add(new ArrayList<>()));
    slots.stream()
        .sorted(Comparator.comparingDouble(Slot::start).thenComparingDouble(Slot::end))
        .forEach(slot -> lanes.get(slot.processor()).add(slot));
    return lanes;
  }

  /** The share of the predicted time in which each processor works. */
  public double[] utilisations() {
    double[] shares = new double[platform.processorNames().size()];
    for (Slot slot : slots) {
      shares[slot.processor()] += makespan == 0 ? 0 : (slot.end() - slot.start()) / makespan;
    }
    return shares;
  }

  /** The mean of {@link #utilisations}. */
  public double utilisation() {
    return Math.min(1, Arrays.stream(utilisations()).average().orElseThrow());
  }
}
