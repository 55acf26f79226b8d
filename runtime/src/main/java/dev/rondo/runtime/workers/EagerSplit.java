package dev.rondo.runtime.workers;

import java.util.ArrayList;
import java.util.List;

/** After Lin: the pieces are dealt out evenly, like cards, to the lender and all who ask. */
final class EagerSplit implements Strategy {
  /** Each asks the same worker, so that it can divide its work among all at once. */
  @Override
  public <P extends Peer> P lender(Peer idle, List<P> busy) {
    return busy.getFirst();
  }

  @Override
  public List<Piece> take(List<Piece> spare, int asking) {
    List<Piece> hand = new ArrayList<>();
    for (int i = spare.size() - 1; i >= 0; i -= asking + 1) {
      hand.add(spare.get(i));
    }
    return hand;
  }
}
