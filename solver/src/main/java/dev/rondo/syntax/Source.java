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
  private static final int SCANNED_AT_ONCE = 256;

  final String file;
  final String text;

  // A cursor, so that places asked for in order cost one pass over the text in all.
  private int offset;
  private int line;
  private int column;
  private int lineStart;
  private int lineEnd;
  private final Map<Integer, String> quoted = new HashMap<>();

  /** Where every {@link #LINES_TO_A_MARK}th line starts, since notes quote lines in any order. */
  private final ArrayList<Integer> marks = new ArrayList<>(Set.of(0));

  Source(String file, String text) {
    this.file = file;
    this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
    enterLine(1, 0);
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
    while (startOfNextLine() <= target) {
      enterLine(line + 1, startOfNextLine());
    }
    column += text.codePointCount(offset, target);
    offset = target;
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
    while (line < number && lineEnd < text.length()) {
      enterLine(line + 1, startOfNextLine());
    }
    if (line != number) {
      return "";
    }
    return quoted.computeIfAbsent(number, _ -> text.substring(lineStart, lineEnd));
  }

  /** Searches a stretch at a time, since a file may have no LF at all. */
  static int endOfLine(String text, int from) {
    for (int at = from; at < text.length(); at += SCANNED_AT_ONCE) {
      int to = Math.min(at + SCANNED_AT_ONCE, text.length());
      int lf = text.indexOf('\n', at, to);
      int cr = text.indexOf('\r', at, lf < 0 ? to : lf);
      if (cr >= 0 || lf >= 0) {
        return cr >= 0 ? cr : lf;
      }
    }
    return text.length();
  }

  /** Moves the cursor to the last known mark at or before a line. */
  private void seek(int number) {
    int mark = Math.min(Math.max(0, number - 1) / LINES_TO_A_MARK, marks.size() - 1);
    enterLine(1 + mark * LINES_TO_A_MARK, marks.get(mark));
  }

  private int startOfNextLine() {
    return lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1);
  }

  private void enterLine(int number, int start) {
    line = number;
    column = 1;
    offset = start;
    lineStart = start;
    lineEnd = endOfLine(text, start);
    if (line == 1 + marks.size() * LINES_TO_A_MARK) {
      marks.add(start);
    }
  }
}
