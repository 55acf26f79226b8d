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
  /** Solutions, and a {@code maybe} for each region of bindings that could not be decided. */
  final List<Result> results = new ArrayList<>();

  /** What to run when there is a further result. */
  final List<Runnable> waiting = new ArrayList<>();

  /** The size of the enumerated goal's bindings when this subgoal was first met. */
  final int baseSize;

  /** Which of the goal's variables are part of the enumerated goal's bindings. */
  private final BitSet visible;

  private final Dominators solved = new Dominators(List.of());
  private final Set<List<Term>> undecided = new HashSet<>();

  SolutionTable(BitSet visible, int baseSize) {
    this.visible = visible;
    this.baseSize = baseSize;
  }

  /** How many nodes these values of the goal's variables add, at least, to a solution. */
  int growth(Term[] values) {
    return visible.stream().map(position -> values[position].size() - 1).sum();
  }

  /** The variables in these values that are part of a solution. */
  Set<Term> unknowns(Term[] values) {
    Set<Term> unknowns = new HashSet<>();
    Rewriter collector =
        Rewriter.ofLeaves(
            Term.VARIABLES,
            variable -> {
              unknowns.add(variable);
              return variable;
            });
    visible.stream().forEach(position -> collector.rewrite(values[position]));
    return unknowns;
  }

  /** Whether the values are an instance of a solution, so that nothing new lies there. */
  boolean covers(Term[] values) {
    return solved.cover(values);
  }

  /** Adds a result unless it says nothing new, and wakes those who wait. */
  void add(Result result) {
    Term[] bindings = result.bindings();
    if (covers(bindings) || (!result.isYes() && !undecided.add(Arrays.asList(bindings)))) {
      return;
    }
    if (result.isYes()) {
      solved.add(Result.yes(bindings, Bindings.NONE));
    }
    results.add(result);
    waiting.forEach(Runnable::run);
    waiting.clear();
  }

  /** Whether every region that could not be decided turned out to lie within a solution. */
  boolean isDecided() {
    return results.stream().allMatch(result -> result.isYes() || covers(result.bindings()));
  }
}
