package dev.rondo.trace.plan;

import dev.rondo.trace.Event;
import dev.rondo.trace.Value;
import dev.rondo.trace.history.Frame;
import dev.rondo.trace.history.History;

/**
 * What counted work takes on a reference core, untraced and warm, in nanoseconds. The prices are
 * least-squares fits to the benchmarks' families: see {@code rfd/planning-and-pages.md}.
 */
final class Tariff {
  /** The share by which each further busy core of a shared memory slows every task there. */
  static final double CONTENTION = 0.08;

  private static final double REQUEST = 240;
  private static final double ANSWER_WITH_BINDINGS = 315;
  private static final double QUERY = 160;
  private static final double QUANTIFIED_QUERY = 1340;
  private static final double JOB = 495;
  private static final double DECLARATION = 1660;

  private Tariff() {}

  /** A frame pays for the request that opened it, and for those of its own that opened nothing. */
  static double of(Frame frame) {
    if (frame.isQuery()) {
      return frame.goal().kind().isAtom() ? QUERY : QUANTIFIED_QUERY;
    }
    long reused = frame.requests().stream().filter(it -> it.how() != Event.Met.OPENED).count();
    Value value = frame.value();
    return REQUEST * (1 + reused)
        + (value == null || value.bindings().isEmpty() ? 0 : ANSWER_WITH_BINDINGS);
  }

  /** The work that belongs to no one frame. */
  static double overheadOf(History history) {
    return JOB * history.forks() + DECLARATION * history.declarations();
  }
}
