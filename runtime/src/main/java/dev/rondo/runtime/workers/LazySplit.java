package dev.rondo.runtime.workers;

import java.util.List;

/** After Lin: the right half, which its borrower halves again for whoever asks next. */
final class LazySplit implements Strategy {
  /** Each asks another worker, so that the halving spreads like a tree. */
  @Override
  public <P extends Peer> P lender(Peer idle, List<P> busy) {
    return busy.get(idle.index() % busy.size());
  }

  @Override
  public List<Piece> take(List<Piece> spare, int asking) {
    return Strategies.fromTheRight(spare.subList(spare.size() / 2, spare.size()));
  }
}
