package dev.rondo.cli;

import dev.rondo.Limits;

/** The options that bound a search, and so can change an answer. */
final class LimitOptions {
  private final Syntax syntax;
  private final Argument<Integer> work;
  private final Argument<Integer> size;
  private final Argument<Integer> fixpoint;

  LimitOptions(Syntax syntax) {
    this.syntax = syntax;
    work =
        syntax.defaulted(
            "--work-limit",
            "N",
            Limits.DEFAULT.work(),
            "Answer maybe(work) past N goals in a search (default: ${DEFAULT-VALUE}).");
    size =
        syntax.defaulted(
            "--size-limit",
            "N",
            Limits.DEFAULT.size(),
            "Answer maybe(size) past types N deep (default: ${DEFAULT-VALUE}).");
    fixpoint =
        syntax.defaulted(
            "--fixpoint-limit",
            "N",
            Limits.DEFAULT.fixpoint(),
            "Answer maybe(fixpoint) past N changes in a cycle (default: ${DEFAULT-VALUE}).");
  }

  boolean workGiven() {
    return work.isGiven();
  }

  Limits limits() {
    try {
      return new Limits(size.get(), work.get(), fixpoint.get());
    } catch (IllegalArgumentException outOfRange) {
      throw syntax.misuse(String.valueOf(outOfRange.getMessage()));
    }
  }
}
