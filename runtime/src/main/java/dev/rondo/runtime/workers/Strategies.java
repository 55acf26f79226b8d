package dev.rondo.runtime.workers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The strategies that come with Rondo. */
public final class Strategies {
  private static final Map<String, Strategy> BY_NAME = new LinkedHashMap<>();

  static {
    BY_NAME.put("topmost", new Topmost());
    BY_NAME.put("nearest", new Nearest());
    BY_NAME.put("richest", new Richest());
    BY_NAME.put("least-speculative", new LeastSpeculative());
    BY_NAME.put("leftmost", new Leftmost());
    BY_NAME.put("heaviest", new Heaviest());
    BY_NAME.put("split-eager", new EagerSplit());
    BY_NAME.put("split-lazy", new LazySplit());
  }

  private Strategies() {}

  /** The names that {@link #named} knows. */
  public static List<String> names() {
    return List.copyOf(BY_NAME.keySet());
  }

  /**
   * The strategy of a name.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Strategy named(String name) {
    Strategy strategy = BY_NAME.get(name);
    if (strategy == null) {
      throw new IllegalArgumentException(
          "there is no strategy `" + name + "`; choose from " + String.join(", ", names()));
    }
    return strategy;
  }

  static <P extends Peer> P richest(List<P> peers) {
    return Collections.max(peers, Comparator.comparingInt(Peer::wealth));
  }

  /** A lender works from the left, so a borrower that starts at the right meets it last. */
  static List<Piece> fromTheRight(List<Piece> pieces) {
    List<Piece> reversed = new ArrayList<>(pieces);
    Collections.reverse(reversed);
    return reversed;
  }

  /** The better half, best first. Single pieces are mostly too small to pay for a hand-over. */
  static List<Piece> betterHalf(List<Piece> spare, Comparator<Piece> order) {
    return spare.stream().sorted(order).limit((spare.size() + 1) / 2).toList();
  }
}
