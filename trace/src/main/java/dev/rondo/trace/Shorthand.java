package dev.rondo.trace;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Text on its way from one thread to another, as a ring of words. Most are a {@link Phrase} with
 * its number, so the writer spends one store on a field, and the reader does the spelling out.
 */
final class Shorthand {
  private static final int WORDS = 1 << 17;

  /** The reader gives room back this often, and a run of bytes is no longer. */
  private static final int STRIDE = WORDS / 16;

  /** In the place of a number that does not fit, which follows in two words. */
  private static final int LARGE = Integer.MIN_VALUE >> Phrase.BITS;

  private static final int MIDDLE = 16;

  /** Its number is a count of bytes, which follow in as many words as they need. */
  private static final Phrase BYTES = Phrase.of("#");

  private static final Phrase NEXT_IN_LIST = Phrase.of(",#");
  private static final Phrase END_OF_LIST = Phrase.of("]");

  private final int[] ring = new int[WORDS];
  private final Pump pump;
  private final AtomicLong taken = new AtomicLong();

  /** Only its middle cell is used, which so has a line of the processor's cache to itself. */
  private final AtomicLongArray published = new AtomicLongArray(2 * MIDDLE);

  private long written;
  private long limit = WORDS;
  private long stalled;

  Shorthand(Pump pump) {
    this.pump = pump;
  }

  Shorthand add(Phrase phrase) {
    return add(phrase, 0);
  }

  Shorthand add(Phrase phrase, long number) {
    reserve(3);
    if (number > LARGE && number < -LARGE) {
      put((int) number << Phrase.BITS | phrase.id);
    } else {
      put(LARGE << Phrase.BITS | phrase.id);
      put((int) (number >> Integer.SIZE));
      put((int) number);
    }
    return this;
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
  Shorthand addText(JsonBuffer text) {
    for (int at = 0; at < text.size(); ) {
      int end = Math.min(text.size(), at + STRIDE * Integer.BYTES);
      reserve(4 + (end - at) / Integer.BYTES);
      add(BYTES, end - at);
      for (; at < end; at += Integer.BYTES) {
        put(text.wordAt(at));
      }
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
    int[] words = ring; // The writer's fields lie beside this one.
    long start = taken.get();
    long end = Math.min(published.get(MIDDLE), start + STRIDE);
    long at = start;
    while (at < end) {
      int word = words[place(at++)];
      Phrase phrase = Phrase.withId(word & ((1 << Phrase.BITS) - 1));
      long number = word >> Phrase.BITS;
      if (number == LARGE) {
        number = (long) words[place(at++)] << Integer.SIZE;
        number |= Integer.toUnsignedLong(words[place(at++)]);
      }
      if (phrase != BYTES) {
        out.add(phrase, number);
      } else {
        for (int left = (int) number; left > 0; left -= Integer.BYTES) {
          out.addWord(words[place(at++)], Math.min(left, Integer.BYTES));
        }
      }
    }
    taken.lazySet(at);
    return Pump.Carried.of(at - start, STRIDE);
  }

  private static int place(long position) {
    return (int) position & (WORDS - 1);
  }

  private void put(int word) {
    ring[place(written++)] = word;
  }

  /** It may publish, so it comes only between words that the reader takes apart. */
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
