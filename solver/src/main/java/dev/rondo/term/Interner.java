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

  /** Never keeps {@code args}, so callers may reuse the array. */
  static Term intern(Symbol symbol, int number, int universe, Term[] args) {
    int hash = Hashing.add(symbol.hash, number * 31 + universe);
    Part home = symbol.kind == Kind.PARAM ? PARAMS : symbol;
    for (Term arg : args) {
      hash = Hashing.add(hash, arg.hashCode());
      home = arg.stamp > home.stamp ? arg : home;
    }
    hash = Hashing.finish(hash);
    Term made = null;
    while (true) {
      Users users = home.users;
      Term known = find(users, hash, symbol, number, universe, args);
      if (known != null) {
        return known;
      }
      made = made != null ? made : new Term(symbol, number, universe, args, hash);
      if (users instanceof Crowd crowd
          ? addToCrowd(home, crowd, made, args)
          : addToChain(home, users, made)) {
        return made;
      }
    }
  }

  private static @Nullable Term find(
      @Nullable Users users, int hash, Symbol symbol, int number, int universe, Term[] args) {
    if (users instanceof Crowd crowd) {
      return crowd.find(hash, symbol, number, universe, args);
    }
    for (Link link = (Link) users; link != null; link = link.next) {
      Term term = link.get();
      if (term != null
          && term.hashCode() == hash
          && term.isMadeOf(symbol, number, universe, args)) {
        return term;
      }
    }
    return null;
  }

  /** False if another thread has changed the chain. */
  private static boolean addToChain(Part home, @Nullable Users users, Term term) {
    Link chain = (Link) users;
    int length = 0;
    boolean anyLive = false;
    for (Link link = chain; link != null; link = link.next) {
      length++;
      anyLive |= !link.refersTo(null);
    }
    Link longer = new Link(term, anyLive ? chain : null);
    boolean crowded = anyLive && length == LONGEST_CHAIN;
    boolean added = home.replaceUsers(chain, crowded ? Crowd.of(longer) : longer);
    if (added && crowded) {
      Sweeper.watch(home);
    }
    return added;
  }

  /** False if another thread has replaced the crowd, or added the term to it. */
  private static boolean addToCrowd(Part home, Crowd crowd, Term term, Term[] args) {
    synchronized (crowd) {
      int universe = args.length == 0 ? term.universe() : 0;
      if (home.users != crowd
          || crowd.find(term.hashCode(), term.symbol(), term.number(), universe, args) != null) {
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
