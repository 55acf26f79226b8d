package dev.rondo.syntax;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;

/**
 * Bounds the parsers' recursion. Ordinary text is read on the caller's thread; text that nests
 * deeply is read again on a thread whose stack holds {@link ChalkFile#MAX_NESTING} levels.
 */
final class Nesting {
  private static final int SAFE_ON_ANY_STACK = 128;
  private static final long LARGE_STACK_BYTES = 256L << 20;

  private static final class NeedsLargeStack extends RuntimeException {
    private static final long serialVersionUID = 1;

    NeedsLargeStack() {
      super(null, null, false, false);
    }
  }

  private final int limit;
  private int depth;

  private Nesting(int limit) {
    this.limit = limit;
  }

  /** Runs a parse, which must change nothing outside itself, as it may be run twice. */
  static <T> T guard(Function<Nesting, T> parse) {
    try {
      return parse.apply(new Nesting(SAFE_ON_ANY_STACK));
    } catch (NeedsLargeStack deep) {
      return onLargeStack(parse);
    }
  }

  private static <T> T onLargeStack(Function<Nesting, T> parse) {
    try {
      return CompletableFuture.supplyAsync(
              () -> parse.apply(new Nesting(ChalkFile.MAX_NESTING)),
              task -> new Thread(null, task, "rondo-parser", LARGE_STACK_BYTES).start())
          .join();
    } catch (CompletionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
    }
  }

  void enter(int offset) {
    if (++depth > limit) {
      if (limit < ChalkFile.MAX_NESTING) {
        throw new NeedsLargeStack();
      }
      throw new Refusal(
          Diagnostic.Kind.LIMIT,
          offset,
          "this nests deeper than the limit of " + limit + " levels");
    }
  }

  void leave() {
    depth--;
  }

  void reset() {
    depth = 0;
  }
}
