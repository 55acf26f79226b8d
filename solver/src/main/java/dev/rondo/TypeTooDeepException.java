package dev.rondo;

/** An inferred type is nested deeper than the size limit, so it cannot be walked safely. */
public final class TypeTooDeepException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  TypeTooDeepException(int sizeLimit) {
    super("a type is nested deeper than the size limit of " + sizeLimit);
  }
}
