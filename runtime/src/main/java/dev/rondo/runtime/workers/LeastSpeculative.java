package dev.rondo.runtime.workers;

import java.util.List;

/** After Bristol: as {@link Richest}, but mandatory work comes first, for busy workers too. */
final class LeastSpeculative implements Strategy {
  private final Strategy richest = new Richest();

  @Override
  public <P extends Peer> P lender(Peer idle, List<P> busy) {
    return richest.lender(idle, busy);
  }

  @Override
  public List<Piece> take(List<Piece> spare, int asking) {
    List<Piece> mandatory = spare.stream().filter(it -> !it.isSpeculative()).toList();
    return richest.take(mandatory.isEmpty() ? spare : mandatory, asking);
  }

  @Override
  public boolean suspendsSpeculation() {
    return true;
  }
}
