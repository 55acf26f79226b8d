package dev.rondo.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A constant piece of a line, which {@link Shorthand} refers to by a few bits. */
final class Phrase {
  static final int BITS = 8;
  static final int LONGEST = 64;

  private static final @Nullable Phrase[] ALL = new Phrase[1 << BITS];
  private static int count;

  static final Phrase END_OF_LINE = of("}\n");

  final int id;
  final byte[] bytes;

  /** Its first sixteen bytes, which are all that most have, as little-endian words. */
  final long first;

  final long second;

  /** Whether a number follows it. */
  final boolean numbered;

  private Phrase(int id, String text) {
    this.id = id;
    this.numbered = text.endsWith("#");
    this.bytes = text.replace("#", "").replace('\'', '"').getBytes(UTF_8);
    ByteBuffer padded = ByteBuffer.allocate(LONGEST).order(ByteOrder.LITTLE_ENDIAN).put(bytes);
    this.first = padded.getLong(0);
    this.second = padded.getLong(Long.BYTES);
  }

  /** For a constant. The text has {@code '} for quotes, and ends in {@code #} for a number. */
  static synchronized Phrase of(String text) {
    Phrase phrase = new Phrase(count, text);
    ALL[count++] = phrase;
    return phrase;
  }

  /** One for each constant, by its ordinal, with its word in the place of {@code %s}. */
  static Phrase[] ofEach(Enum<?>[] constants, String pattern) {
    Phrase[] phrases = new Phrase[constants.length];
    for (Enum<?> constant : constants) {
      phrases[constant.ordinal()] = of(pattern.replace("%s", Forms.wordOf(constant)));
    }
    return phrases;
  }

  static Phrase withId(int id) {
    return Objects.requireNonNull(ALL[id]);
  }
}
