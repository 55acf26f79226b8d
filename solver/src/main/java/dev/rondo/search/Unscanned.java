package dev.rondo.search;

import java.util.Arrays;

/** A queue of positions that are added in increasing order. It gives the lowest rank's oldest. */
final class Unscanned {
  /** Positions are stored plus one, so that zero ends a rank's list. */
  private int[] next = new int[16];

  private int[] first = new int[4];
  private int[] last = new int[4];
  private int lowestRank;
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(int position, int rank) {
    if (position + 1 >= next.length) {
      next = Arrays.copyOf(next, 2 * (position + 1));
    }
    if (rank >= first.length) {
      first = Arrays.copyOf(first, 2 * rank);
      last = Arrays.copyOf(last, 2 * rank);
    }
    if (first[rank] == 0) {
      first[rank] = position + 1;
    } else {
      next[last[rank]] = position + 1;
    }
    last[rank] = position + 1;
    lowestRank = size++ == 0 ? rank : Math.min(lowestRank, rank);
  }

  int remove() {
    while (first[lowestRank] == 0) {
      lowestRank++;
    }
    int taken = first[lowestRank];
    first[lowestRank] = next[taken];
    size--;
    return taken - 1;
  }
}
