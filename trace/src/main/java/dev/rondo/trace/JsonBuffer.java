package dev.rondo.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.io.NumberOutput;

/**
 * JSON text being put together from pieces that were encoded ahead. Every value is followed by a
 * comma, which the end of its object, array or line takes back. A generator that checks each token
 * would take longer over an event than the solver does.
 */
final class JsonBuffer {
  private static final int LONGEST_NUMBER = 21;
  private static final VarHandle INT =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private byte[] bytes = new byte[1 << 10];
  private int size;

  /** A string in quotes, between two pieces of punctuation. */
  static byte[] encode(String before, String text, String after) {
    // The encoder refuses half a surrogate pair, which this turns into a question mark.
    byte[] quoted =
        JsonStringEncoder.getInstance().quoteAsUTF8(new String(text.getBytes(UTF_8), UTF_8));
    byte[] start = (before + '"').getBytes(UTF_8);
    byte[] end = ('"' + after).getBytes(UTF_8);
    return ByteBuffer.allocate(start.length + quoted.length + end.length)
        .put(start)
        .put(quoted)
        .put(end)
        .array();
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

  /** A phrase, with its number if it takes one. */
  void add(Phrase phrase, long number) {
    reserve(Phrase.LONGEST + LONGEST_NUMBER);
    byte[] into = bytes;
    int at = size;
    LONG.set(into, at, phrase.first);
    LONG.set(into, at + Long.BYTES, phrase.second);
    if (phrase.bytes.length > 2 * Long.BYTES) {
      System.arraycopy(phrase.bytes, 0, into, at, phrase.bytes.length);
    }
    at += phrase.bytes.length;
    size = phrase.numbered ? NumberOutput.outputLong(number, into, at) : at;
  }

  void dropComma() {
    size -= bytes[size - 1] == ',' ? 1 : 0;
  }

  /** The four bytes from a position, of which those past the end mean nothing. */
  int wordAt(int position) {
    reserve(Integer.BYTES);
    return (int) INT.get(bytes, position);
  }

  /** Adds the first bytes of what {@link #wordAt} gave. */
  void addWord(int word, int length) {
    reserve(Integer.BYTES);
    INT.set(bytes, size, word);
    size += length;
  }

  void clear() {
    size = 0;
  }

  void open(char bracket) {
    reserve(1);
    bytes[size++] = (byte) bracket;
  }

  void close(char bracket) {
    reserve(2);
    dropComma();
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
