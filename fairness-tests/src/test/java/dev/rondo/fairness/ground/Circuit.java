package dev.rondo.fairness.ground;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Propositions defined by formulas over each other. Coinductive ones take the greatest solution
 * inside the least solution of the others, and negation is read as in the well-founded semantics.
 */
final class Circuit {
  sealed interface Formula {}

  record Constant(Truth truth) implements Formula {}

  record Proposition(int number) implements Formula {}

  record All(List<Formula> parts) implements Formula {}

  record Any(List<Formula> parts) implements Formula {}

  record Not(Formula part) implements Formula {}

  private final List<Formula> definitions = new ArrayList<>();
  private final BitSet coinductive = new BitSet();
  private BitSet certain = new BitSet();
  private BitSet possible = new BitSet();

  /** A new proposition, which is unknown until it is defined. */
  Proposition declare(boolean isCoinductive) {
    coinductive.set(definitions.size(), isCoinductive);
    definitions.add(new Constant(Truth.UNKNOWN));
    return new Proposition(definitions.size() - 1);
  }

  void define(Proposition proposition, Formula definition) {
    definitions.set(proposition.number(), definition);
  }

  /** Narrows "nothing is certain and all is possible" until it stands. */
  void solve() {
    certain = new BitSet();
    possible = new BitSet();
    possible.set(0, definitions.size());
    while (true) {
      BitSet lower = solution(false);
      BitSet upper = solution(true);
      if (lower.equals(certain) && upper.equals(possible)) {
        return;
      }
      certain = lower;
      possible = upper;
    }
  }

  Truth truthOf(Formula formula) {
    if (holds(formula, certain, false)) {
      return Truth.TRUE;
    }
    return holds(formula, possible, true) ? Truth.UNKNOWN : Truth.FALSE;
  }

  private BitSet solution(boolean hopeful) {
    BitSet holding = new BitSet();
    do {
      holding.or(coinductive);
      settle(holding, true, hopeful);
    } while (settle(holding, false, hopeful));
    return holding;
  }

  /** Recomputes the propositions of one kind until none changes; tells whether any did. */
  private boolean settle(BitSet holding, boolean kind, boolean hopeful) {
    boolean changed = false;
    for (boolean again = true; again; changed |= again) {
      again = false;
      for (int i = definitions.size() - 1; i >= 0; i--) {
        if (coinductive.get(i) == kind
            && holding.get(i) == kind
            && holds(definitions.get(i), holding, hopeful) != kind) {
          holding.flip(i);
          again = true;
        }
      }
    }
    return changed;
  }

  private boolean holds(Formula formula, BitSet holding, boolean hopeful) {
    return switch (formula) {
      case Constant(Truth truth) -> truth == Truth.TRUE || (hopeful && truth == Truth.UNKNOWN);
      case Proposition proposition -> holding.get(proposition.number());
      case Not(Formula part) -> !holds(part, hopeful ? certain : possible, !hopeful);
      case Any any -> decide(any.parts(), true, holding, hopeful);
      case All all -> decide(all.parts(), false, holding, hopeful);
    };
  }

  private boolean decide(
      Iterable<Formula> parts, boolean deciding, BitSet holding, boolean hopeful) {
    for (Formula part : parts) {
      if (holds(part, holding, hopeful) == deciding) {
        return deciding;
      }
    }
    return !deciding;
  }
}
