package dev.rondo.infer;

import java.util.concurrent.CompletionStage;

/** Thrown by a {@link ClauseSource} that must be asked again once a stage has completed. */
public final class NotReady extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient CompletionStage<?> stage;

  public NotReady(CompletionStage<?> stage) {
    super(null, null, false, false);
    this.stage = stage;
  }

  public CompletionStage<?> stage() {
    return stage;
  }
}
