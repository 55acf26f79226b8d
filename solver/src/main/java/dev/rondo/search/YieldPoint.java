package dev.rondo.search;

import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.function.Supplier;

/** The places where a proof gives way once its poll's quantum is spent. */
enum YieldPoint {
  HEAD_MATCHED("head matched"),
  REQUESTED("nested request"),
  CONJUNCT_STEP("conjunct step"),
  PUBLISHED("progress published"),
  UNIFICATION("unification"),
  WALK("closure walk");

  @SuppressWarnings("ImmutableEnumChecker") // a yield holds nothing but its reason
  final Task<Unit> pause;

  YieldPoint(String reason) {
    pause = Task.yieldNow(reason);
  }

  <T> Task<T> then(Supplier<Task<T>> rest) {
    return pause.thenCompose(_ -> rest.get());
  }
}
