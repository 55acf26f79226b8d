package dev.rondo.syntax;

import dev.rondo.program.Span;
import java.util.Locale;

/**
 * An error in a file.
 *
 * @param kind the stage that found it
 * @param span where it is; line 0 if it concerns the whole file
 * @param sourceLine the text of that line
 * @param message what is wrong, on one line
 */
public record Diagnostic(Kind kind, Span span, String sourceLine, String message) {
  /** How many characters of a long line are shown on each side of the error. */
  private static final int CONTEXT = 70;

  /** The stages at which a file can be refused, in order. */
  public enum Kind {
    /** It cannot be read as text. */
    IO,
    /** It is larger or nests deeper than a stated limit. */
    LIMIT,
    /** It does not follow the grammar. */
    SYNTAX,
    /** A name is unknown or misused. */
    NAME,
    /** An impl breaks the orphan rule. */
    ORPHAN,
    /** Two impls overlap. */
    OVERLAP,
    /** An item is not well-formed. */
    WF;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** An error that concerns a whole file. */
  public static Diagnostic ofFile(Kind kind, String file, String message) {
    return new Diagnostic(kind, new Span(file, 0, 0), "", message);
  }

  /** The place and the source line with a mark under the error, on several lines. */
  public String excerpt() {
    if (span.line() == 0) {
      return " --> " + span.file();
    }
    int length = sourceLine.codePointCount(0, sourceLine.length());
    int column = Math.min(span.column() - 1, length);
    int at = sourceLine.offsetByCodePoints(0, column);
    int from = sourceLine.offsetByCodePoints(at, -Math.min(column, CONTEXT));
    int to = sourceLine.offsetByCodePoints(at, Math.min(length - column, CONTEXT));
    int wordEnd = at;
    while (wordEnd < to && isInWord(sourceLine.charAt(wordEnd), wordEnd == at)) {
      wordEnd++;
    }
    String before = (from > 0 ? "..." : "") + shown(sourceLine.substring(from, at));
    String after = shown(sourceLine.substring(at, to)) + (to < sourceLine.length() ? "..." : "");
    String gutter = " ".repeat(Integer.toString(span.line()).length());
    String mark = "^".repeat(Math.max(1, width(sourceLine.substring(at, wordEnd))));
    return String.join(
        "\n",
        gutter + "--> " + span,
        gutter + " |",
        span.line() + " | " + before + after,
        gutter + " | " + " ".repeat(width(before)) + mark);
  }

  /** The message and the {@link #excerpt}, in the manner of rustc. */
  @Override
  public String toString() {
    return "error[" + kind + "]: " + message + "\n" + excerpt();
  }

  private static boolean isInWord(char c, boolean first) {
    return Lexer.isNamePart(c) || (first && c == '\'');
  }

  /** Control characters would act on the reader's terminal. */
  private static String shown(String text) {
    return text.replace("\t", "    ").replaceAll("[\\p{Cc}\\p{Cf}]", "\uFFFD");
  }

  private static int width(String text) {
    return text.codePoints().map(Diagnostic::width).sum();
  }

  private static int width(int c) {
    if (Character.getType(c) == Character.NON_SPACING_MARK) {
      return 0;
    }
    return switch (Character.UnicodeScript.of(c)) {
      case HAN, HANGUL, HIRAGANA, KATAKANA -> 2;
      default -> 1;
    };
  }
}
