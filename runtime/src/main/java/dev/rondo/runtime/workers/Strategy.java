package dev.rondo.runtime.workers;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses what an idle worker takes. It holds no state, and cannot change an answer. */
public interface Strategy {
  /** Whom an idle worker asks, of one or more busy workers. */
  <P extends Peer> P lender(Peer idle, List<P> busy);

  /**
   * What it takes, in the order in which it will do it.
   *
   * @param spare at least one piece, from left to right
   * @param asking how many workers, this one included, have yet to be answered
   * @return at least one of the pieces
   */
  List<Piece> take(List<Piece> spare, int asking);

  /** Which of those who ask is handed the work; null leaves it to the first that comes for it. */
  default <P extends Peer> @Nullable P borrower(List<Piece> taken, List<P> asking) {
    return null;
  }

  /** Whether a worker that has only speculative work asks for mandatory work meanwhile. */
  default boolean suspendsSpeculation() {
    return false;
  }
}
