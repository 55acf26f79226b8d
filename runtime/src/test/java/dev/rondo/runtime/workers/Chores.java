package dev.rondo.runtime.workers;

import dev.rondo.runtime.Coordinator.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A region that does one numbered chore a poll, and gives away those that it lends. */
final class Chores implements Region {
  record Chore(int id, Kind kind, int node, int depth, boolean isSpeculative, int weight)
      implements Piece {}

  private final List<Piece> left;
  private final IntConsumer action;
  private volatile boolean cancelled;

  Chores(List<? extends Piece> chores, IntConsumer action) {
    this.left = new ArrayList<>(chores);
    this.action = action;
  }

  /** Chores of both kinds at many nodes; those with an odd number are speculative. */
  static Chores numbered(int count, IntConsumer action) {
    return new Chores(IntStream.range(0, count).mapToObj(Chores::chore).toList(), action);
  }

  private static Chore chore(int id) {
    Piece.Kind kind = id % 3 == 0 ? Piece.Kind.OR : Piece.Kind.AND;
    return new Chore(id, kind, id / 5, 1 + id / 5 % 7, id % 2 == 1, 1 + id % 11);
  }

  @Override
  public State drive(long maxPolls) {
    if (cancelled || left.isEmpty()) {
      return State.FINISHED;
    }
    action.accept(((Chore) left.remove(0)).id());
    return State.RUNNABLE;
  }

  @Override
  public void onWake(Runnable listener) {}

  @Override
  public void cancel() {
    cancelled = true;
  }

  @Override
  public int extent() {
    return left.size();
  }

  @Override
  public List<Piece> spareWork() {
    return List.copyOf(left);
  }

  @Override
  public Region lend(List<Piece> pieces) {
    left.removeAll(pieces);
    return new Chores(pieces, action);
  }
}
