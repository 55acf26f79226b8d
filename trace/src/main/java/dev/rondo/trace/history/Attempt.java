package dev.rondo.trace.history;

import dev.rondo.program.Span;
import dev.rondo.trace.Candidate;
import dev.rondo.trace.Event;
import dev.rondo.trace.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A candidate tried for a {@link Frame}. */
public final class Attempt {
  private final @Nullable Candidate candidate;
  private final int opened;
  final List<Frame.Request> requests = new ArrayList<>(2);
  int closed = Frame.NEVER;
  @Nullable Value value;
  Event.@Nullable Dominate cancellation;

  Attempt(@Nullable Candidate candidate, int opened) {
    this.candidate = candidate;
    this.opened = opened;
  }

  /** Null for what a query asks itself. */
  public @Nullable Candidate candidate() {
    return candidate;
  }

  /** Where its clause was written. */
  public Span span() {
    return candidate == null ? Span.NONE : candidate.span();
  }

  public int opened() {
    return opened;
  }

  /** The step of its last result or its cancellation, or {@link Frame#NEVER}. */
  public int closed() {
    return closed;
  }

  /** Its last result, if it had one. */
  public @Nullable Value value() {
    return value;
  }

  /** The certificate that cancelled it, if one did. */
  public Event.@Nullable Dominate cancellation() {
    return cancellation;
  }

  /** In order. In a cycle, a goal is requested again at each step of the iteration. */
  public List<Frame.Request> requests() {
    return Collections.unmodifiableList(requests);
  }
}
