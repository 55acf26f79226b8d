package dev.rondo.runtime.workers;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** After Manchester: one candidate node, the highest, is handed to the closest idle worker. */
final class Nearest implements Strategy {
  @Override
  public <P extends Peer> P lender(Peer idle, List<P> busy) {
    return closest(idle.depth(), busy);
  }

  @Override
  public List<Piece> take(List<Piece> spare, int asking) {
    int node = Collections.min(spare, Comparator.comparingInt(Piece::depth)).node();
    return Strategies.fromTheRight(spare.stream().filter(it -> it.node() == node).toList());
  }

  @Override
  public <P extends Peer> P borrower(List<Piece> taken, List<P> asking) {
    return closest(taken.getFirst().depth(), asking);
  }

  private static <P extends Peer> P closest(int depth, List<P> peers) {
    return Collections.min(peers, Comparator.comparingInt(it -> Math.abs(it.depth() - depth)));
  }
}
