package dev.rondo.infer;

/** A term grew so far past the size limit that walking it could overflow the stack. */
public final class TooDeep extends RuntimeException {
  private static final long serialVersionUID = 1;

  TooDeep() {
    super("a term is nested far past the size limit", null, false, false);
  }
}
