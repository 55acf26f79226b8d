package dev.rondo.syntax;

import io.vavr.collection.List;

/** Text that is not a program. Its message shows every error with its source line. */
public final class ChalkException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> errors;

  ChalkException(List<Diagnostic> errors) {
    this.errors = errors;
  }

  /** The errors of the first stage that found any, by position. There is at least one. */
  public List<Diagnostic> errors() {
    return errors;
  }

  @Override
  public String getMessage() {
    return errors.mkString("\n\n");
  }
}
