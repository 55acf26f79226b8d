package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The solutions that an {@link Enumeration} has found for its goal, or for a recursive subgoal. */
final class SolutionTable {
  /**
   * What is asked of a goal. The sets hold the numbers of its variables.
   *
   * @param needed those that the asker uses elsewhere; for the others, one witness is enough
   * @param visible those that are part of the enumerated goal's bindings
   */
  record Demand(Goal goal, BitSet needed, BitSet visible) {
    static Demand ofAll(Goal goal) {
      BitSet all = new BitSet();
      all.set(0, goal.variables.length);
      return new Demand(goal, all, all);
    }
  }

  /** Solutions, and a {@code maybe} for each region of bindings that could not be decided. */
  final List<Result> results = new ArrayList<>();

  /** What to run when there is a further result. */
  final List<Runnable> waiting = new ArrayList<>();

  /** The size of the enumerated goal's bindings when this subgoal was first met. */
  final int baseSize;

  private final Demand demand;
  private final Dominators solved = new Dominators(List.of());
  private final Set<List<Term>> undecided = new HashSet<>();

  SolutionTable(Demand demand, int baseSize) {
    this.demand = demand;
    this.baseSize = baseSize;
  }

  /** How many nodes these values of the goal's variables add, at least, to a solution. */
  int growth(Term[] values) {
    return demand.visible.stream().map(position -> values[position].size() - 1).sum();
  }

  /** The variables in these values that are part of a solution. */
  Set<Term> unknowns(Term[] values) {
    return variablesIn(select(demand.visible, values));
  }

  /**
   * What a proof of this table's goal asks of one of its subgoals.
   *
   * @param originals the proof's variables that the subgoal's stand for
   * @param rest all that the proof has yet to show besides
   */
  Demand demandOn(Goal subgoal, Term[] originals, Term[] values, Term rest) {
    Set<Term> used = variablesIn(select(demand.needed, values));
    used.addAll(variablesIn(rest));
    return new Demand(
        subgoal, positionsOf(used, originals), positionsOf(unknowns(values), originals));
  }

  /** Whether the needed values are an instance of a solution, so that nothing new lies there. */
  boolean covers(Term[] values) {
    return solved.cover(select(demand.needed, values));
  }

  /** Adds a result unless it says nothing new, and wakes those who wait. */
  void add(Result result) {
    Term[] needed = select(demand.needed, result.bindings());
    if (solved.cover(needed) || (!result.isYes() && !undecided.add(Arrays.asList(needed)))) {
      return;
    }
    if (result.isYes()) {
      solved.add(Result.yes(needed, Bindings.NONE));
    }
    results.add(result);
    waiting.forEach(Runnable::run);
    waiting.clear();
  }

  /** Whether every region that could not be decided turned out to lie within a solution. */
  boolean isDecided() {
    return results.stream().allMatch(result -> result.isYes() || covers(result.bindings()));
  }

  /** Bindings that say nothing may be the empty array. */
  private static Term[] select(BitSet positions, Term[] values) {
    return values.length == 0
        ? values
        : positions.stream().mapToObj(position -> values[position]).toArray(Term[]::new);
  }

  private static BitSet positionsOf(Set<Term> wanted, Term[] variables) {
    BitSet positions = new BitSet();
    for (int i = 0; i < variables.length; i++) {
      positions.set(i, wanted.contains(variables[i]));
    }
    return positions;
  }

  private static Set<Term> variablesIn(Term... terms) {
    Set<Term> found = new HashSet<>();
    Rewriter collector = Rewriter.visiting(Term.VARIABLES, found::add);
    Arrays.stream(terms).forEach(collector::rewrite);
    return found;
  }
}
