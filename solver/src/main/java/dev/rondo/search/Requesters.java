package dev.rondo.search;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** Requests, turned round: from a goal to the numbers of those that asked for it. */
final class Requesters {
  /** For each hash bucket, its latest edge. Edges are numbered from 1. */
  private final int[] latest;

  private Goal[] requested = new Goal[16];
  private int[] requester = new int[16];
  private int[] earlier = new int[16];
  private int edges;

  Requesters(int goals) {
    latest = new int[Integer.highestOneBit(goals | 1)];
  }

  void add(int number, Goal[] requests) {
    for (Goal request : requests) {
      if (++edges == requested.length) {
        int capacity = Math.max(edges, latest.length) * 2;
        requested = Arrays.copyOf(requested, capacity);
        requester = Arrays.copyOf(requester, capacity);
        earlier = Arrays.copyOf(earlier, capacity);
      }
      int bucket = bucketOf(request);
      requested[edges] = request;
      requester[edges] = number;
      earlier[edges] = latest[bucket];
      latest[bucket] = edges;
    }
  }

  void forEach(Goal goal, IntConsumer action) {
    for (int edge = latest[bucketOf(goal)]; edge != 0; edge = earlier[edge]) {
      if (requested[edge] == goal) {
        action.accept(requester[edge]);
      }
    }
  }

  private int bucketOf(Goal goal) {
    return goal.hashCode() & (latest.length - 1);
  }
}
