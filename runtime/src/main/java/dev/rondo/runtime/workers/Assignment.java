package dev.rondo.runtime.workers;

import java.util.List;

/** A region, where it lies in the whole, and whether its worker can drive it now. */
final class Assignment {
  final Region region;

  /** The workers on one of a call's own regions, or on what that lent, are a team. */
  final int team;

  final int depth;
  final boolean speculative;
  final boolean borrowed;

  /** Cleared before each drive, so that a wake-up during it is not lost. */
  volatile boolean runnable = true;

  long polls;

  private Assignment(Region region, int team, int depth, boolean speculative, boolean borrowed) {
    this.region = region;
    this.team = team;
    this.depth = depth;
    this.speculative = speculative;
    this.borrowed = borrowed;
  }

  static Assignment root(Region region, int team) {
    return new Assignment(region, team, 0, false, false);
  }

  Assignment lend(List<Piece> pieces) {
    boolean mayBeNeedless = speculative || pieces.stream().allMatch(Piece::isSpeculative);
    return new Assignment(
        region.lend(pieces), team, depth + pieces.getFirst().depth(), mayBeNeedless, true);
  }
}
