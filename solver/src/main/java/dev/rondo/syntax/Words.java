package dev.rondo.syntax;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the one {@link Word} for a stretch of text, nearly always without allocating. */
final class Words {
  private static final int MAX_CACHE = 1 << 16;

  private final Map<String, Word> all = new HashMap<>();

  /** Direct-mapped, so that names that collide cost a look-up in {@link #all} and no more. */
  private final @Nullable Word[] cache;

  Words(int textLength) {
    cache = new Word[Math.min(MAX_CACHE, Integer.highestOneBit(textLength / 4 + 16))];
  }

  /** The word of ASCII characters whose {@link String#hashCode} is {@code hash}. */
  Word ascii(String text, int start, int end, int hash) {
    int slot = ((hash * 0x9E3779B1) >>> 16) & (cache.length - 1);
    Word word = cache[slot];
    if (word == null || word.text.length() != end - start || !text.startsWith(word.text, start)) {
      word = of(text.substring(start, end));
      cache[slot] = word;
    }
    return word;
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
