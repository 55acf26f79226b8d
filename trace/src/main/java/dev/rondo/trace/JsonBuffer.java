package dev.rondo.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * JSON text being put together from pieces that were encoded ahead. Every value is followed by a
 * comma, which the end of its object, array or line takes back. A generator that checks each token
 * would take longer over an event than the solver does.
 */
final class JsonBuffer {
  private static final int LONGEST_NUMBER = 21;

  private byte[] bytes = new byte[1 << 16];
  private int size;

  /** A string in quotes, between two pieces of punctuation. */
  static byte[] encode(String before, String text, String after) {
    StringBuilder encoded = new StringBuilder(before).append('"');
    JsonStringEncoder.getInstance().quoteAsString(text, encoded);
    return encoded.append('"').append(after).toString().getBytes(UTF_8);
  }

  int size() {
    return size;
  }

  void add(byte[] piece) {
    reserve(piece.length);
    System.arraycopy(piece, 0, bytes, size, piece.length);
    size += piece.length;
  }

  void number(long value) {
    reserve(LONGEST_NUMBER);
    size = NumberOutput.outputLong(value, bytes, size);
    bytes[size++] = ',';
  }

  void open(char bracket) {
    reserve(1);
    bytes[size++] = (byte) bracket;
  }

  void close(char bracket) {
    reserve(2);
    size -= bytes[size - 1] == ',' ? 1 : 0;
    bytes[size++] = (byte) bracket;
    bytes[size++] = ',';
  }

  void endLine() {
    bytes[size - 1] = '\n';
  }

  void moveTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
    size = 0;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length * 2));
    }
  }
}
