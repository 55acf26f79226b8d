package dev.rondo.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rondo.program.Span;
import io.vavr.collection.List;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** A file's text, and the lines and columns of offsets in it. */
final class Source {
  private static final int CHUNK_BYTES = 1 << 18;
  private static final int LINES_TO_A_MARK = 128;

  final String file;
  final String text;

  // A cursor, so that places asked for in order cost one pass over the text in all.
  private int offset;
  private int line = 1;
  private int column = 1;
  private int lineStart;
  private final Map<Integer, String> quoted = new HashMap<>();

  /** Where every {@link #LINES_TO_A_MARK}th line starts, since notes quote lines in any order. */
  private final ArrayList<Integer> marks = new ArrayList<>(Set.of(0));

  Source(String file, String text) {
    this.file = file;
    this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Reads UTF-8 text, refusing anything else and anything too large to be a program. */
  static Source read(String file, InputStream in) throws IOException {
    byte[] bytes = readUpToLimit(file, in);
    if (startsWithUtf16Mark(bytes)) {
      throw refusal(Diagnostic.Kind.IO, file, "the file is UTF-16 text; save it as UTF-8");
    }
    Source source = new Source(file, new String(bytes, UTF_8));
    if (source.text.indexOf('\0') >= 0) {
      throw refusal(Diagnostic.Kind.IO, file, "the file is binary, not text");
    }
    if (source.text.isBlank()) {
      throw refusal(Diagnostic.Kind.IO, file, "the file is empty");
    }
    if (source.text.indexOf('\uFFFD') >= 0) {
      source.requireUtf8(bytes);
    }
    return source;
  }

  private static boolean startsWithUtf16Mark(byte[] bytes) {
    char first = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
    return first == 0xFEFF || first == 0xFFFE;
  }

  private static byte[] readUpToLimit(String file, InputStream in) throws IOException {
    ArrayList<byte[]> chunks = new ArrayList<>();
    int size = 0;
    byte[] chunk;
    do {
      chunk = in.readNBytes(CHUNK_BYTES);
      chunks.add(chunk);
      size += chunk.length;
      requireSize(file, size);
    } while (chunk.length == CHUNK_BYTES);
    ByteBuffer whole = ByteBuffer.allocate(size);
    chunks.forEach(whole::put);
    return whole.array();
  }

  static void requireSize(String file, long bytes) {
    if (bytes > ChalkFile.MAX_BYTES) {
      String limit = (ChalkFile.MAX_BYTES >> 20) + " MiB";
      throw refusal(Diagnostic.Kind.LIMIT, file, "the file is larger than the limit of " + limit);
    }
  }

  /** Lenient decoding marks bad bytes with U+FFFD, but a file may hold that character rightly. */
  private void requireUtf8(byte[] bytes) {
    CharBuffer valid = CharBuffer.allocate(text.length() + 1);
    if (UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), valid, true).isError()) {
      int at = valid.position() - (valid.get(0) == '\uFEFF' ? 1 : 0);
      String message = "the file is not UTF-8 text; save it as UTF-8";
      throw new ChalkException(List.of(diagnostic(Diagnostic.Kind.IO, at, message)));
    }
  }

  static ChalkException refusal(Diagnostic.Kind kind, String file, String message) {
    return new ChalkException(List.of(Diagnostic.ofFile(kind, file, message)));
  }

  synchronized Span spanAt(int target) {
    if (target < offset) {
      seek(1);
    }
    while (offset < target) {
      advance();
    }
    return new Span(file, line, column);
  }

  synchronized Diagnostic diagnostic(Diagnostic.Kind kind, int at, String message) {
    Span span = spanAt(at);
    return new Diagnostic(kind, span, line(span.line()), message);
  }

  /** The text of a line, from 1; empty if there is no such line. */
  synchronized String line(int number) {
    String known = quoted.get(number);
    if (known != null) {
      return known;
    }
    if (number < line || number > line + LINES_TO_A_MARK) {
      seek(number);
    }
    while (line < number && offset < text.length()) {
      advance();
    }
    if (line != number) {
      return "";
    }
    return quoted.computeIfAbsent(
        number, _ -> text.substring(lineStart, endOfLine(text, lineStart)));
  }

  static int endOfLine(String text, int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return end;
  }

  /** Moves the cursor to the last known mark at or before a line. */
  private void seek(int number) {
    int mark = Math.min(Math.max(0, number - 1) / LINES_TO_A_MARK, marks.size() - 1);
    offset = marks.get(mark);
    lineStart = offset;
    line = 1 + mark * LINES_TO_A_MARK;
    column = 1;
  }

  private void advance() {
    char c = text.charAt(offset++);
    if (c == '\n' || (c == '\r' && !text.startsWith("\n", offset))) {
      line++;
      column = 1;
      lineStart = offset;
      if (line == 1 + marks.size() * LINES_TO_A_MARK) {
        marks.add(offset);
      }
    } else if (!Character.isLowSurrogate(c)) {
      column++;
    }
  }
}
