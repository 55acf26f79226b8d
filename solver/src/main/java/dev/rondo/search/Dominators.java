package dev.rondo.search;

import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The residual-free {@code yes} results of a set. One without variables covers only its own
 * bindings, so thousands of those cost a lookup and not a scan.
 */
final class Dominators {
  private final Map<List<Term>, Result> ground = new HashMap<>();
  private final List<Result> open = new ArrayList<>();

  Dominators(Iterable<Result> results) {
    for (Result result : results) {
      add(result);
    }
  }

  void add(Result result) {
    Term[] bindings = result.bindings();
    if (!result.isYes() || result.residual().length > 0) {
      return;
    }
    if (bindings.length == 0 || Arrays.stream(bindings).anyMatch(it -> it.has(Term.VARIABLES))) {
      open.add(result);
    } else {
      ground.put(Arrays.asList(bindings), result);
    }
  }

  /** Whether one of them generalises the bindings. */
  boolean cover(Term[] bindings) {
    return coverExcept(bindings, Result.NO);
  }

  /** Whether one of them, other than the result itself, generalises its bindings. */
  boolean coverAnother(Result result) {
    return coverExcept(result.bindings(), result);
  }

  private boolean coverExcept(Term[] bindings, Result excepted) {
    for (Result dominant : open) {
      if (dominant != excepted && dominant.dominates(bindings)) {
        return true;
      }
    }
    return ground.getOrDefault(Arrays.asList(bindings), excepted) != excepted;
  }
}
