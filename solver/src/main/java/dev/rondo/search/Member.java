package dev.rondo.search;

import dev.rondo.infer.Clause;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A frame as part of a component: what stays fixed through all iterations, and its value. */
final class Member {
  final Frame frame;

  /** The candidates that were waiting when it joined. They run again in each of its steps. */
  final Conjunction[] blocked;

  final Clause[] skipped;
  final boolean coinductive;

  /** Whether its first step is sure to leave it at {@code yes}, if all members start there. */
  final boolean holdsIfAllDo;

  Result value = Result.NO;
  int changes;

  /** Whether its value is final until it next starts. */
  boolean pinned;

  boolean due;

  /** The members that have read its value since that last changed. */
  final List<Member> readers = new ArrayList<>(0);

  /** During a step: its finished candidates' results, with those of the step so far. */
  @Nullable Alternatives results;

  Member(Frame frame) {
    this.frame = frame;
    this.skipped = frame.skippedClauses();
    this.coinductive = frame.board.space.isCoinductive(frame.goal);
    int count = 0;
    for (Attempt attempt = frame.attempts; attempt != null; attempt = attempt.next) {
      count += attempt.live ? 1 : 0;
    }
    this.blocked = new Conjunction[count];
    for (Attempt attempt = frame.attempts; attempt != null; attempt = attempt.next) {
      if (attempt.live) {
        blocked[blocked.length - count--] = attempt.conjunction;
      }
    }
    this.holdsIfAllDo = coinductive && blocked.length == 1 && blocked[0].needsOnlyWhatItAwaits();
  }
}
