package dev.rondo.search;

import dev.rondo.infer.Clause;
import org.jspecify.annotations.Nullable;

/** A finished goal's ideal result, and what is needed to tell whether a budget covers it. */
final class Outcome {
  static final int UNBOUNDED = Integer.MAX_VALUE;

  private static final Outcome PROVED_ALONE = leaf(Result.YES);
  private static final Outcome REFUTED_ALONE = leaf(Result.NO);

  final Result result;

  /** At least the size of the goal's closure; unbounded if any work beneath it was skipped. */
  final int bound;

  /** A budget at and above which the goal's answer is its ideal result. */
  final int need;

  /** What it requested: all that it does, unless some candidates were {@link #skipped}. */
  final Goal[] requests;

  /** The clauses of the candidates that were cancelled, or cut a wave short. */
  final Clause[] skipped;

  final @Nullable Membership component;

  /** The mark of the whiteboard that measured its bound, if one did. */
  final @Nullable Object author;

  /** The members of a solved component. Whoever uses one of them takes them all. */
  static final class Membership {
    final Goal[] goals;
    final Outcome[] outcomes;

    /** Queries that began at this epoch or later see every member published. */
    volatile int publishedAt = Integer.MAX_VALUE;

    Membership(Goal[] goals, Outcome[] outcomes) {
      this.goals = goals;
      this.outcomes = outcomes;
    }
  }

  Outcome(
      Result result,
      int bound,
      int need,
      Goal[] requests,
      Clause[] skipped,
      @Nullable Membership component,
      @Nullable Object author) {
    this.result = result;
    this.bound = bound;
    this.need = need;
    this.requests = requests;
    this.skipped = skipped;
    this.component = component;
    this.author = author;
  }

  /** For a goal that requests nothing. */
  static Outcome alone(Result result) {
    return result == Result.YES ? PROVED_ALONE : result == Result.NO ? REFUTED_ALONE : leaf(result);
  }

  /** After its skipped candidates have run. */
  Outcome withAllRequests(Goal[] all) {
    return new Outcome(result, bound, need, all, Clause.NONE, component, author);
  }

  /** After a walk has found its closure to hold at most {@code goals}. */
  Outcome within(int goals) {
    return goals >= bound
        ? this
        : new Outcome(result, goals, Math.min(need, goals), requests, skipped, component, null);
  }

  private static Outcome leaf(Result result) {
    return new Outcome(result, 1, 1, Goal.NONE, Clause.NONE, null, null);
  }
}
