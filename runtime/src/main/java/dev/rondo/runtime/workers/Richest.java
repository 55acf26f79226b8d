package dev.rondo.runtime.workers;

import java.util.Comparator;
import java.util.List;

/** After Muse: the bottom-most work of the worker that has most. */
final class Richest implements Strategy {
  private static final Comparator<Piece> BOTTOM_MOST =
      Comparator.comparingInt(piece -> -piece.depth());

  @Override
  public <P extends Peer> P lender(Peer idle, List<P> busy) {
    return Strategies.richest(busy);
  }

  @Override
  public List<Piece> take(List<Piece> spare, int asking) {
    return Strategies.betterHalf(Strategies.fromTheRight(spare), BOTTOM_MOST);
  }
}
