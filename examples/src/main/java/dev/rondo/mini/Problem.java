package dev.rondo.mini;

import dev.rondo.program.Span;
import io.vavr.collection.List;

/** An error in a Mini program. */
final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Span span;
  private final transient List<String> notes;

  @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a dependency of its own
  Problem(Span span, String format, Object... args) {
    this(span, List.empty(), format.formatted(args));
  }

  Problem(Span span, List<String> notes, String message) {
    super(message, null, false, false);
    this.span = span;
    this.notes = notes;
  }

  /** The message and its notes, around the line at fault if that is in {@code file}. */
  String render(String file, String text) {
    StringBuilder out = new StringBuilder("error: " + getMessage() + "\n");
    if (span.line() > 0) {
      out.append("  --> ").append(span).append('\n');
    }
    if (span.file().equals(file) && span.line() > 0) {
      String line = text.lines().skip(span.line() - 1L).findFirst().orElse("");
      String before = line.substring(0, line.offsetByCodePoints(0, span.column() - 1));
      out.append("   | ").append(line).append('\n');
      out.append("   | ").append(before.replaceAll("[^\t]", " ")).append("^\n");
    }
    notes.forEach(note -> out.append("   = ").append(note).append('\n'));
    return out.toString();
  }
}
