package dev.rondo.syntax;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the one {@link Word} for a stretch of text, nearly always without allocating. */
final class Words {
  private static final int MAX_CACHE = 1 << 16;
  private static final int ASCII_BITS = 7;
  private static final int LONGEST_EXACT = (Long.SIZE - 1) / ASCII_BITS;

  private final Map<String, Word> all = new HashMap<>();

  /** Direct-mapped, so that names that collide cost a look-up in {@link #all} and no more. */
  private final @Nullable Word[] cache;

  /** The key of each cached word that is short enough to have it to itself; 0 for any other. */
  private final long[] exactKeys;

  Words(int textLength) {
    cache = new Word[Math.min(MAX_CACHE, Integer.highestOneBit(textLength / 4 + 16))];
    exactKeys = new long[cache.length];
  }

  /** The key of some ASCII characters and one more. That of no characters is 0. */
  static long extendKey(long key, char next) {
    return Long.rotateLeft(key, ASCII_BITS) ^ next;
  }

  /** The word of ASCII characters with this key. Most are found without reading their text. */
  Word ascii(String text, int start, int end, long key) {
    int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 48) & (cache.length - 1);
    boolean exact = end - start <= LONGEST_EXACT;
    Word word = cache[slot];
    if (word == null || !(exact ? exactKeys[slot] == key : isAt(word, text, start, end))) {
      word = of(text.substring(start, end));
      cache[slot] = word;
      exactKeys[slot] = exact ? key : 0;
    }
    return word;
  }

  private static boolean isAt(Word word, String text, int start, int end) {
    return word.text.length() == end - start && text.startsWith(word.text, start);
  }

  /** As in Rust, a name is the same however its accents are encoded. */
  Word unicode(String text) {
    return of(Normalizer.normalize(text, Normalizer.Form.NFC));
  }

  Word of(String text) {
    Word word = all.get(text);
    if (word == null) {
      word = new Word(text);
      all.put(text, word);
    }
    return word;
  }
}
