package dev.rondo.term;

import dev.rondo.term.Users.Crowd;
import dev.rondo.term.Users.Link;
import org.jspecify.annotations.Nullable;

/**
 * Makes equal terms the same object. Each term is filed at its latest {@link Part}, which its maker
 * has just had in hand, so there is no large table to miss the processor's cache in. Terms are held
 * weakly: one stays exactly as long as a program, a cache or the host refers to it.
 */
final class Interner {
  private static final int LONGEST_CHAIN = 4;

  /** Parameters are alike though their symbols are not the same, so they are filed together. */
  private static final Part PARAMS = new Part(0) {};

  private Interner() {}

  /** The term without arguments. */
  static Term leaf(Symbol symbol, int number, int universe) {
    int hash = Hashing.finish(Hashing.add(symbol.hash, number * 31 + universe));
    Part home = symbol.kind == Kind.PARAM ? PARAMS : symbol;
    Users users = home.users;
    Term known = find(users, hash, symbol, Term.tagOf(number, universe), null, null, null);
    return known != null ? known : add(home, users, new Term(symbol, number, universe, hash));
  }

  /** The term with these arguments, as {@link Term} keeps them. It may keep an array. */
  static Term compound(Symbol symbol, Term first, @Nullable Object between, @Nullable Term last) {
    int hash = Hashing.add(Hashing.add(symbol.hash, 0), first.hashCode());
    Part home = later(symbol, first);
    if (last != null) {
      if (between instanceof Term second) {
        hash = Hashing.add(hash, second.hashCode());
        home = later(home, second);
      } else if (between != null) {
        for (Term arg : (Term[]) between) {
          hash = Hashing.add(hash, arg.hashCode());
          home = later(home, arg);
        }
      }
      hash = Hashing.add(hash, last.hashCode());
      home = later(home, last);
    }
    hash = Hashing.finish(hash);
    Users users = home.users;
    Term known = find(users, hash, symbol, 0, first, between, last);
    return known != null ? known : add(home, users, new Term(symbol, first, between, last, hash));
  }

  private static Part later(Part one, Part other) {
    return other.stamp > one.stamp ? other : one;
  }

  /** Files a term that {@code seen} lacks, unless another thread is first with an equal one. */
  private static Term add(Part home, @Nullable Users seen, Term made) {
    Users users = seen;
    while (!(users instanceof Crowd crowd
        ? addToCrowd(home, crowd, made)
        : addToChain(home, users, made))) {
      users = home.users;
      Term known = find(users, made);
      if (known != null) {
        return known;
      }
    }
    return made;
  }

  private static @Nullable Term find(@Nullable Users users, Term like) {
    return find(
        users,
        like.hashCode(),
        like.symbol(),
        Term.tagOf(like.number(), like.universe()),
        like.first,
        like.between,
        like.last);
  }

  private static @Nullable Term find(
      @Nullable Users users,
      int hash,
      Symbol symbol,
      long tag,
      @Nullable Term first,
      @Nullable Object between,
      @Nullable Term last) {
    if (users instanceof Crowd crowd) {
      return crowd.find(hash, symbol, tag, first, between, last);
    }
    for (Link link = (Link) users; link != null; link = link.next) {
      Term term = link.hash == hash ? link.get() : null;
      if (term != null && term.isMadeOf(symbol, tag, first, between, last)) {
        return term;
      }
    }
    return null;
  }

  /** False if another thread has changed the chain. */
  private static boolean addToChain(Part home, @Nullable Users users, Term term) {
    Link chain = (Link) users;
    Link kept = chain;
    while (kept != null && kept.refersTo(null)) { // The latest are the likeliest to have died.
      kept = kept.next;
    }
    int length = 0;
    for (Link link = kept; link != null; link = link.next) {
      length++;
    }
    Link longer = new Link(term, kept);
    boolean crowded = length == LONGEST_CHAIN;
    boolean added = home.replaceUsers(chain, crowded ? Crowd.of(longer) : longer);
    if (added && crowded) {
      Sweeper.watch(home);
    }
    return added;
  }

  /** False if another thread has replaced the crowd, or added the term to it. */
  private static boolean addToCrowd(Part home, Crowd crowd, Term term) {
    synchronized (crowd) {
      if (home.users != crowd || find(crowd, term) != null) {
        return false;
      }
      Crowd next = crowd.with(term);
      if (next != crowd) {
        home.users = next;
      }
    }
    Sweeper.countAddition();
    return true;
  }
}
