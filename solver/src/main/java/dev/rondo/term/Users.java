package dev.rondo.term;

import java.lang.ref.WeakReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The terms that are filed at one {@link Part}, held weakly. A racing reader may miss a fresh term,
 * but never sees a wrong one, since a term's parts are final.
 */
sealed interface Users {
  /** One term, and the few that were filed before it. */
  final class Link extends WeakReference<Term> implements Users {
    final @Nullable Link next;

    /** The term's, so that passing over a link does not fetch that. */
    final int hash;

    Link(Term term, @Nullable Link next) {
      super(term);
      this.next = next;
      this.hash = term.hashCode();
    }
  }

  /** Many terms, by hash. It is written under its own lock, and replaced when it is full. */
  final class Crowd implements Users {
    private static final int MIN_CAPACITY = 16;

    private final int[] hashes;
    private final @Nullable Link[] links;
    private int used;

    private Crowd(int terms) {
      int capacity = Math.max(MIN_CAPACITY, Integer.highestOneBit(terms * 3) * 2);
      hashes = new int[capacity];
      links = new Link[capacity];
    }

    static Crowd of(Link chain) {
      Crowd crowd = new Crowd(0);
      for (Link link = chain; link != null; link = link.next) {
        if (!link.refersTo(null)) {
          crowd.put(link.hash, link);
        }
      }
      return crowd;
    }

    @Nullable Term find(
        int hash,
        Symbol symbol,
        long tag,
        @Nullable Term first,
        @Nullable Object between,
        @Nullable Term last) {
      int mask = hashes.length - 1;
      for (int i = hash & mask; hashes[i] != 0; i = (i + 1) & mask) {
        Link link = hashes[i] == hash ? links[i] : null;
        Term term = link == null ? null : link.get();
        if (term != null && term.isMadeOf(symbol, tag, first, between, last)) {
          return term;
        }
      }
      return null;
    }

    /** Returns this crowd with the term added or, if it is full, the one to take its place. */
    Crowd with(Term term) {
      Crowd roomy = used * 3 < hashes.length * 2 ? this : withoutCollected(live());
      roomy.put(term.hashCode(), new Link(term, null));
      return roomy;
    }

    int live() {
      int live = 0;
      for (Link link : links) {
        live += link == null || link.refersTo(null) ? 0 : 1;
      }
      return live;
    }

    boolean isMostlyDead(int live) {
      return live * 2 < used;
    }

    Crowd withoutCollected(int live) {
      Crowd rebuilt = new Crowd(live);
      for (int i = 0; i < links.length; i++) {
        Link link = links[i];
        if (link != null && !link.refersTo(null)) {
          rebuilt.put(hashes[i], link);
        }
      }
      return rebuilt;
    }

    /** A term that is made again takes the place of its collected self. */
    private void put(int hash, Link link) {
      int mask = hashes.length - 1;
      int i = hash & mask;
      while (hashes[i] != 0
          && !(hashes[i] == hash && Objects.requireNonNull(links[i]).refersTo(null))) {
        i = (i + 1) & mask;
      }
      used += hashes[i] == 0 ? 1 : 0;
      links[i] = link;
      hashes[i] = hash;
    }
  }
}
