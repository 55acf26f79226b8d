package dev.rondo.runtime.workers;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * After Dharma and Wavefront: all gather at the deepest leftmost tip, where one worker would be.
 */
final class Leftmost implements Strategy {
  @Override
  public <P extends Peer> P lender(Peer idle, List<P> busy) {
    return Collections.max(busy, Comparator.comparingInt(Peer::depth));
  }

  @Override
  public List<Piece> take(List<Piece> spare, int asking) {
    int tip = spare.getFirst().node();
    return spare.stream().takeWhile(it -> it.node() == tip).toList();
  }
}
