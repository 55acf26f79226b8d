package dev.rondo.term;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The one table of live terms. It holds them weakly, so it needs no bound of its own: a term stays
 * exactly as long as a program, a cache or the host refers to it. Lookups take no lock.
 */
final class Interner {
  private static final int SHARD_BITS = 4;
  private static final int MIN_CAPACITY = 256;
  private static final Interner[] SHARDS = new Interner[1 << SHARD_BITS];

  static {
    for (int i = 0; i < SHARDS.length; i++) {
      SHARDS[i] = new Interner();
    }
  }

  private volatile Slots slots = new Slots(MIN_CAPACITY);
  private int used;

  private Interner() {}

  /** Never keeps {@code args}, so callers may reuse the array. */
  static Term intern(Symbol symbol, int number, int universe, Term[] args) {
    int hash = Hashing.add(symbol.hash, number * 31 + universe);
    for (Term arg : args) {
      hash = Hashing.add(hash, arg.hashCode());
    }
    hash = Hashing.finish(hash);
    Interner shard = SHARDS[hash >>> -SHARD_BITS];
    Term known = shard.slots.find(hash, symbol, number, universe, args);
    return known != null ? known : shard.insert(hash, symbol, number, universe, args);
  }

  private synchronized Term insert(int hash, Symbol symbol, int number, int universe, Term[] args) {
    Term term = slots.find(hash, symbol, number, universe, args);
    if (term == null) {
      if (used * 3 >= slots.hashes.length * 2) {
        dropCollected();
      }
      term = new Term(symbol, number, universe, args, hash);
      slots.put(hash, new Ref(term));
      used++;
    }
    return term;
  }

  private void dropCollected() {
    Slots old = slots;
    int live = 0;
    for (Ref ref : old.refs) {
      live += ref == null || ref.refersTo(null) ? 0 : 1;
    }
    Slots rebuilt = new Slots(Math.max(MIN_CAPACITY, Integer.highestOneBit(live * 3) * 2));
    for (int i = 0; i < old.refs.length; i++) {
      Ref ref = old.refs[i];
      if (ref != null && !ref.refersTo(null)) {
        rebuilt.put(old.hashes[i], ref);
      }
    }
    used = live;
    slots = rebuilt;
  }

  private static final class Ref extends WeakReference<Term> {
    Ref(Term term) {
      super(term);
    }
  }

  /** A racing reader may miss a fresh term, never see a wrong one: a term's fields are final. */
  private static final class Slots {
    final int[] hashes;
    final @Nullable Ref[] refs;

    Slots(int capacity) {
      hashes = new int[capacity];
      refs = new Ref[capacity];
    }

    @Nullable Term find(int hash, Symbol symbol, int number, int universe, Term[] args) {
      int mask = hashes.length - 1;
      for (int i = hash & mask; hashes[i] != 0; i = (i + 1) & mask) {
        Ref ref = hashes[i] == hash ? refs[i] : null;
        Term term = ref == null ? null : ref.get();
        if (term != null && term.isMadeOf(symbol, number, universe, args)) {
          return term;
        }
      }
      return null;
    }

    void put(int hash, Ref ref) {
      int mask = hashes.length - 1;
      int i = hash & mask;
      while (hashes[i] != 0) {
        i = (i + 1) & mask;
      }
      refs[i] = ref;
      hashes[i] = hash;
    }
  }
}
