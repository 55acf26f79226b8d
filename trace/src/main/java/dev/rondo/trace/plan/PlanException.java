package dev.rondo.trace.plan;

/** Input that cannot be planned. The message is written for the user. */
public final class PlanException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  PlanException(String message) {
    super(message);
  }
}
