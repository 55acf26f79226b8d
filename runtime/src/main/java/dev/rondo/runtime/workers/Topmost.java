package dev.rondo.runtime.workers;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** After Argonne: the work nearest the root, which is likely to be the largest. */
final class Topmost implements Strategy {
  @Override
  public <P extends Peer> P lender(Peer idle, List<P> busy) {
    return Collections.min(busy, Comparator.comparingInt(Peer::depth));
  }

  @Override
  public List<Piece> take(List<Piece> spare, int asking) {
    return Strategies.betterHalf(
        Strategies.fromTheRight(spare), Comparator.comparingInt(Piece::depth));
  }
}
