package dev.rondo.runtime.workers;

import java.util.Comparator;
import java.util.List;

/** After Tick and Wai-Keong: the heaviest pieces, until they are half of the static weight. */
final class Heaviest implements Strategy {
  @Override
  public <P extends Peer> P lender(Peer idle, List<P> busy) {
    return Strategies.richest(busy);
  }

  @Override
  public List<Piece> take(List<Piece> spare, int asking) {
    List<Piece> heaviestFirst = Strategies.fromTheRight(spare);
    heaviestFirst.sort(Comparator.comparingInt(piece -> -piece.weight()));
    long excess = spare.stream().mapToLong(Piece::weight).sum();
    int count = 0;
    while (excess > 0) {
      excess -= 2L * heaviestFirst.get(count++).weight();
    }
    return heaviestFirst.subList(0, count);
  }
}
