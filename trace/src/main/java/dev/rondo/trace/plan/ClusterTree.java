package dev.rondo.trace.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * The hierarchy that declustering takes apart. Its leaves are elementary clusters: chains of tasks,
 * cut where the graph branches or merges. The lightest cluster is joined, again and again, to the
 * one with which it exchanges most.
 */
final class ClusterTree {
  /** A chain of tasks, or two clusters joined. */
  static final class Cluster {
    final int id;
    final List<Integer> chain = new ArrayList<>(1);
    final List<Cluster> halves;
    double cost;

    private Cluster(int id, List<Cluster> halves) {
      this.id = id;
      this.halves = halves;
      cost = halves.stream().mapToDouble(half -> half.cost).sum();
    }

    List<Integer> tasks() {
      List<Integer> tasks = new ArrayList<>();
      Deque<Cluster> open = new ArrayDeque<>(List.of(this));
      while (!open.isEmpty()) {
        Cluster cluster = open.pop();
        tasks.addAll(cluster.chain);
        open.addAll(cluster.halves);
      }
      return tasks;
    }
  }

  private static final Comparator<Cluster> LIGHTEST =
      Comparator.<Cluster>comparingDouble(c -> c.cost).thenComparingInt(c -> c.id);

  private final TaskGraph graph;
  private final List<Cluster> clusters = new ArrayList<>();
  private final Cluster[] chainOf;

  /** For each task, the largest cluster so far that holds it. */
  private final Cluster[] top;

  ClusterTree(TaskGraph graph) {
    this.graph = graph;
    chainOf = new Cluster[graph.size()];
    for (int task = 0; task < chainOf.length; task++) {
      // A task continues the costliest chain that feeds it alone.
      chainOf[task] =
          Arrays.stream(graph.inputs(task))
              .filter(input -> graph.users(input).length == 1)
              .mapToObj(input -> chainOf[input])
              .max(Comparator.comparingDouble(chain -> chain.cost))
              .orElseGet(() -> add(List.of()));
      chainOf[task].chain.add(task);
      chainOf[task].cost += graph.cost(task);
    }
    top = chainOf.clone();
    joinAll();
  }

  Cluster chainOf(int task) {
    return chainOf[task];
  }

  /** The joins, heaviest first, so that each comes before those inside it. */
  List<Cluster> joins() {
    return clusters.stream()
        .filter(cluster -> !cluster.halves.isEmpty())
        .sorted(LIGHTEST.reversed())
        .toList();
  }

  private Cluster add(List<Cluster> halves) {
    Cluster cluster = new Cluster(clusters.size(), halves);
    clusters.add(cluster);
    return cluster;
  }

  private void joinAll() {
    TreeSet<Cluster> open = new TreeSet<>(LIGHTEST);
    open.addAll(clusters);
    while (open.size() > 1) {
      Cluster lightest = open.first();
      open.remove(lightest);
      Cluster partner = partner(lightest, open.first());
      open.remove(partner);
      Cluster joined = add(List.of(lightest, partner));
      joined.tasks().forEach(task -> top[task] = joined);
      open.add(joined);
    }
  }

  /**
   * The neighbour with most traffic, among those at most a few times as heavy as the next lightest
   * cluster. Without that limit a hub would swallow its users one by one, and the tree would have
   * no even split to offer.
   */
  private Cluster partner(Cluster cluster, Cluster nextLightest) {
    Map<Cluster, Long> traffic = new HashMap<>();
    for (int task : cluster.tasks()) {
      for (int input : graph.inputs(task)) {
        traffic.merge(top[input], 1 + graph.task(input).answerBytes(), Long::sum);
      }
      for (int user : graph.users(task)) {
        traffic.merge(top[user], 1 + graph.task(task).answerBytes(), Long::sum);
      }
    }
    return traffic.entrySet().stream()
        .filter(each -> each.getKey() != cluster && each.getKey().cost < 4 * nextLightest.cost)
        .max(
            Map.Entry.<Cluster, Long>comparingByValue()
                .thenComparing(Map.Entry::getKey, LIGHTEST.reversed()))
        .map(Map.Entry::getKey)
        .orElse(nextLightest);
  }
}
