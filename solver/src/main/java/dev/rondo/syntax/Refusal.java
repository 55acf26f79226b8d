package dev.rondo.syntax;

/** An error at an offset. Thrown, it abandons the item that is being read. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  final Diagnostic.Kind kind;
  final int offset;
  final String message;

  Refusal(Diagnostic.Kind kind, int offset, String message) {
    super(message, null, false, false);
    this.kind = kind;
    this.offset = offset;
    this.message = message;
  }

  static Refusal syntax(int offset, String message) {
    return new Refusal(Diagnostic.Kind.SYNTAX, offset, message);
  }
}
