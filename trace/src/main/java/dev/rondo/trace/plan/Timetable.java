package dev.rondo.trace.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A plan in the making. Algorithms choose which task is next and where it goes; only this class
 * sets times, so a plan is valid whichever algorithm made it.
 */
final class Timetable {
  private final CostModel costs;
  final Constraints constraints;
  private final int[] processor;
  private final double[] start;
  private final double[] finish;
  private final double[] freeAt;

  /** The task whose end set each task's start, or -1. */
  private final int[] limiter;

  private final int[] lastOn;

  /** An answer crosses the bus once for each memory, and is cached there. */
  private final Map<Long, Plan.Transfer> sent = new HashMap<>();

  private double busFreeAt;

  Timetable(CostModel costs, Constraints constraints) {
    this.costs = costs;
    this.constraints = constraints.copy();
    processor = new int[costs.graph.size()];
    start = new double[processor.length];
    finish = new double[processor.length];
    limiter = new int[processor.length];
    freeAt = new double[costs.processors];
    lastOn = new int[costs.processors];
    Arrays.fill(lastOn, -1);
  }

  /** Places tasks in order, each where it is wanted or, if not allowed there, ends soonest. */
  Timetable follow(int[] order, int[] wanted) {
    for (int task : order) {
      place(
          task,
          constraints.allows(task, wanted[task])
              ? wanted[task]
              : constraints.best(task, p -> freeAt[p] + costs.runTime(task, p)));
    }
    return this;
  }

  /** Appends a task, whose inputs are all placed, to an allowed processor. */
  void place(int task, int on) {
    constraints.settle(task, on);
    start[task] = freeAt[on];
    limiter[task] = lastOn[on];
    for (int input : inSendingOrder(costs.graph.inputs(task))) {
      double arrival =
          costs.usesBus(processor[input], on) ? send(input, on).end() : directArrival(input, on);
      if (arrival > start[task]) {
        start[task] = arrival;
        limiter[task] = input;
      }
    }
    processor[task] = on;
    finish[task] = start[task] + costs.runTime(task, on);
    freeAt[on] = finish[task];
    lastOn[on] = task;
  }

  private int[] inSendingOrder(int[] inputs) {
    if (!costs.platform.bus() || inputs.length < 2) {
      return inputs;
    }
    Comparator<Integer> byFinish = Comparator.comparingDouble(input -> finish[input]);
    return Arrays.stream(inputs).boxed().sorted(byFinish).mapToInt(input -> input).toArray();
  }

  private Plan.Transfer send(int input, int to) {
    return sent.computeIfAbsent(
        key(input, to),
        _ -> {
          double from = Math.max(busFreeAt, finish[input]);
          busFreeAt = from + costs.delay(input, processor[input], to);
          return new Plan.Transfer(input, to, from, busFreeAt);
        });
  }

  private long key(int input, int to) {
    return (long) input * costs.processors + costs.memoryOf(to);
  }

  private double directArrival(int input, int to) {
    return finish[input] + costs.delay(input, processor[input], to);
  }

  /** When the task's inputs could all be on a processor, if none waited for the bus. */
  double inputsArrive(int task, int on) {
    double last = 0;
    for (int input : costs.graph.inputs(task)) {
      last = Math.max(last, directArrival(input, on));
    }
    return last;
  }

  /** How long the bus would be held to bring the inputs that are not yet with a processor. */
  double busTime(int task, int on) {
    double time = 0;
    if (costs.platform.bus()) {
      for (int input : costs.graph.inputs(task)) {
        if (costs.usesBus(processor[input], on) && !sent.containsKey(key(input, on))) {
          time += costs.delay(input, processor[input], on);
        }
      }
    }
    return time;
  }

  double busFreeAt() {
    return busFreeAt;
  }

  double freeAt(int on) {
    return freeAt[on];
  }

  double makespan() {
    return Arrays.stream(freeAt).max().orElseThrow();
  }

  /** The tasks, last first, each of which kept the one before it in the list from starting. */
  List<Integer> limitingChain() {
    int last = 0;
    for (int p = 1; p < freeAt.length; p++) {
      last = freeAt[p] > freeAt[last] ? p : last;
    }
    List<Integer> chain = new ArrayList<>();
    for (int task = lastOn[last]; task >= 0; task = limiter[task]) {
      chain.add(task);
    }
    return chain;
  }

  Plan toPlan() {
    List<Plan.Slot> slots = new ArrayList<>(processor.length);
    for (int task = 0; task < processor.length; task++) {
      slots.add(new Plan.Slot(task, processor[task], start[task], finish[task]));
    }
    List<Plan.Transfer> transfers =
        sent.values().stream().sorted(Comparator.comparingDouble(Plan.Transfer::start)).toList();
    return new Plan(costs.graph, costs.platform, slots, transfers, makespan(), costs.lowerBound());
  }
}
