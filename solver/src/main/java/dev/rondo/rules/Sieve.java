package dev.rondo.rules;

import dev.rondo.infer.ClauseIndex;
import dev.rondo.infer.Literal;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Looks for facts in many {@link Facts}. It has bits for the predicates and self types of each,
 * side by side, so that ruling one out fetches nothing.
 */
final class Sieve {
  static final long ANY = -1;

  private static final int PROVED = 1;
  private static final int STATED = 2;
  private static final int STRIDE = 3;

  private final Facts[] parts;

  /** For each part, the bits of its self types, of its predicates, and of the stated ones. */
  private final long[] filters;

  /** For each bit of a self type, the positions of the parts that have it, modulo 32. */
  private final int[] partsBySelf = new int[Long.SIZE];

  private final int partsOfAnySelf;

  Sieve(Facts[] parts) {
    this.parts = parts;
    this.filters = new long[STRIDE * parts.length];
    int any = 0;
    for (int i = 0; i < parts.length; i++) {
      long selves = parts[i].projections.isEmpty() ? parts[i].selfBits : ANY;
      filters[STRIDE * i] = selves;
      filters[STRIDE * i + PROVED] = parts[i].predicateBits;
      filters[STRIDE * i + STATED] = parts[i].statedBits;
      any |= selves == ANY ? 1 << i : 0;
      for (long rest = selves == ANY ? 0 : selves; rest != 0; rest &= rest - 1) {
        partsBySelf[Long.numberOfTrailingZeros(rest)] |= 1 << i;
      }
    }
    this.partsOfAnySelf = any;
  }

  /** The predicates of one trait share a bit, since a fact mostly proves two of them. */
  static long bitOf(Symbol predicate) {
    return 1L << ((predicate.name().hashCode() * 0x9E3779B1) >>> 26);
  }

  /** Two types that may unify have a bit in common. */
  static long bitsOfSelf(Term type) {
    int constructor = ClauseIndex.constructorHash(type);
    return constructor == 0 ? ANY : 1L << constructor;
  }

  /**
   * At least the facts whose heads unify with a goal, each once. After one that is the goal itself,
   * it looks only for a stated one, which makes the better explanation.
   *
   * @param narrower gives fewer bits, which are kept, for a part that is open to any self type.
   *     Threads that race, even on half a word, store no fewer than it gives
   */
  List<Premise> matching(Literal goal, @Nullable ToLongFunction<Facts> narrower) {
    List<Premise> found = List.empty();
    long self = goal.arity() == 0 ? ANY : bitsOfSelf(goal.first());
    int places = self == ANY ? -1 : partsOfAnySelf | partsBySelf[Long.numberOfTrailingZeros(self)];
    if (places == 0) {
      return found;
    }
    Symbol predicate = goal.symbol();
    long bit = bitOf(predicate);
    int wanted = PROVED;
    for (; places != 0; places &= places - 1) {
      for (int i = Integer.numberOfTrailingZeros(places); i < parts.length; i += Integer.SIZE) {
        int row = STRIDE * i;
        if ((filters[row + wanted] & bit) == 0 || (filters[row] & self) == 0) {
          continue;
        }
        if (narrower != null && filters[row] == ANY && !parts[i].proving(predicate).isEmpty()) {
          filters[row] = narrower.applyAsLong(parts[i]);
        }
        found = parts[i].addMatching(goal, found);
        wanted = !found.isEmpty() && found.head().is(goal) ? STATED : wanted;
      }
    }
    return Premise.distinct(found);
  }
}
