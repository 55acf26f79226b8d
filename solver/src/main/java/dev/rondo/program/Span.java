package dev.rondo.program;

/**
 * Where something was written.
 *
 * @param file the file's name as the user gave it
 * @param line the line, from 1
 * @param column the column in code points, from 1
 */
public record Span(String file, int line, int column) {
  /** For what has no source. */
  public static final Span NONE = new Span("", 0, 0);

  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}
