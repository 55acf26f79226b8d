package dev.rondo.runtime.workers;

import dev.rondo.runtime.Coordinator;
import java.util.List;

/**
 * Work that is private to the one worker that drives it. It must end whether or not what it lent is
 * ever started, and may wait only for regions that it lent to, so that no wait closes a cycle.
 */
public interface Region {
  /** Polls at most this often, and never blocks. If it throws, the whole call fails. */
  Coordinator.State drive(long maxPolls);

  /** Has {@code listener} called, on any thread, when a region that waits can go on. */
  void onWake(Runnable listener);

  /** From any thread: has it drain in its next polls. */
  void cancel();

  /** Between polls: how long {@link #spareWork} would take, in units of one piece. */
  int extent();

  /** Between polls: the work that it has not started, from left to right. */
  List<Piece> spareWork();

  /** Makes a region of some pieces that {@link #spareWork} has just given, to do in this order. */
  Region lend(List<Piece> pieces);
}
