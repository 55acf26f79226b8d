package dev.rondo.trace;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Text on its way from one thread to another, as a ring of words. Each is a {@link Phrase} with its
 * number, so the writer spends a store on a field, and the reader does the spelling out.
 */
final class Shorthand {
  private static final int WORDS = 1 << 16;
  private static final int MIDDLE = 16;

  /** The reader gives room back this often, and a run of bytes is no longer. */
  private static final int STRIDE = WORDS / 16;

  /** Its number is a count of bytes, which follow in as many words as they need. */
  private static final Phrase BYTES = Phrase.of("#");

  private static final Phrase NEXT_IN_LIST = Phrase.of(",#");
  private static final Phrase END_OF_LIST = Phrase.of("]");

  private final long[] ring = new long[WORDS];
  private final Pump pump;
  private final AtomicLong taken = new AtomicLong();

  /** Its middle cell, which has a line of the processor's cache to itself. */
  private final AtomicLongArray published = new AtomicLongArray(2 * MIDDLE);

  private long written;
  private long limit = WORDS;
  private long stalled;

  Shorthand(Pump pump) {
    this.pump = pump;
  }

  Shorthand add(Phrase phrase) {
    put(phrase.id);
    return this;
  }

  Shorthand add(Phrase phrase, long number) {
    if (number << Phrase.BITS >> Phrase.BITS == number) {
      put(number << Phrase.BITS | phrase.id);
      return this;
    }
    JsonBuffer text = new JsonBuffer();
    text.add(phrase, number);
    return add(text);
  }

  /** Leaves out {@link Ids#NONE}. */
  Shorthand addIfAny(Phrase phrase, int id) {
    return id == Ids.NONE ? this : add(phrase, id);
  }

  /** An array that starts with the phrase; nothing if it is empty. */
  Shorthand addList(Phrase start, int[] numbers) {
    for (int i = 0; i < numbers.length; i++) {
      add(i == 0 ? start : NEXT_IN_LIST, numbers[i]);
    }
    return numbers.length == 0 ? this : add(END_OF_LIST);
  }

  /** Takes what the buffer holds out of it. */
  Shorthand add(JsonBuffer text) {
    for (int at = 0; at < text.size(); at += Long.BYTES) {
      if (at % (STRIDE * Long.BYTES) == 0) {
        int length = Math.min(STRIDE * Long.BYTES, text.size() - at);
        reserve(1 + STRIDE);
        add(BYTES, length);
      }
      put(text.wordAt(at));
    }
    text.clear();
    return this;
  }

  /** Lets the reader see all so far. Returns the nanoseconds spent waiting since the last time. */
  long publish() {
    published.lazySet(MIDDLE, written);
    long waited = stalled;
    stalled = 0;
    return waited;
  }

  /** For the reader: moves some of what was published to {@code out}. */
  Pump.Carried spellOut(JsonBuffer out) {
    long start = taken.get();
    long end = Math.min(published.get(MIDDLE), start + STRIDE);
    long at = start;
    long[] words = ring;
    while (at < end) {
      long word = words[(int) at++ & (WORDS - 1)];
      Phrase phrase = Phrase.withId((int) word & ((1 << Phrase.BITS) - 1));
      if (phrase == BYTES) {
        for (int left = (int) (word >> Phrase.BITS); left > 0; left -= Long.BYTES) {
          out.addWord(words[(int) at++ & (WORDS - 1)], Math.min(left, Long.BYTES));
        }
      } else {
        out.add(phrase, word >> Phrase.BITS);
      }
    }
    taken.lazySet(at);
    return Pump.Carried.of(at - start, STRIDE);
  }

  private void put(long word) {
    reserve(1);
    ring[(int) written++ & (WORDS - 1)] = word;
  }

  private void reserve(int words) {
    if (written + words > limit) {
      waitForRoom();
    }
  }

  /** If the reader has stopped for good, what it never read is written over. */
  private void waitForRoom() {
    published.lazySet(MIDDLE, written);
    if (written - taken.get() > WORDS - 2 * STRIDE) {
      stalled += pump.waitUntil(() -> written - taken.get() <= WORDS - 2 * STRIDE);
    }
    limit = Math.max(taken.get() + WORDS, written + 2 * STRIDE);
  }
}
