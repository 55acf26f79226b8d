package dev.rondo.search;

import dev.rondo.infer.Clause;
import dev.rondo.search.CacheImage.Entry;
import dev.rondo.search.Outcome.Membership;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Makes the entries of a {@link CacheImage}. */
final class CacheCopier {
  private static final int[] NONE = {};

  private final SearchSpace space;
  private final SearchSpace successor;
  private final List<Goal> goals = new ArrayList<>();
  private final Map<Goal, Integer> positions = new HashMap<>();

  /** Each goal's outcome is read once, since a running query may set it. */
  private final Map<Goal, Outcome> outcomes = new HashMap<>();

  private final Map<Membership, Goal> firstMembers = new HashMap<>();

  CacheCopier(SearchSpace space, SearchSpace successor) {
    this.space = space;
    this.successor = successor;
  }

  List<Entry> entries() {
    space.goals.all().forEach(this::positionOf);
    for (int i = 0; i < goals.size(); i++) {
      readOutcome(goals.get(i));
    }
    List<Entry> entries = new ArrayList<>(goals.size());
    for (int i = 0; i < goals.size(); i++) {
      entries.add(entry(goals.get(i)));
    }
    return entries;
  }

  /** A component is taken whole, even if it is being published now. */
  private void readOutcome(Goal goal) {
    Outcome outcome = goal.outcome;
    if (outcome == null) {
      return;
    }
    outcomes.put(goal, outcome);
    positionsOf(outcome.requests);
    Membership component = outcome.component;
    if (component != null && firstMembers.putIfAbsent(component, goal) == null) {
      for (int i = 0; i < component.goals.length; i++) {
        outcomes.putIfAbsent(goals.get(positionOf(component.goals[i])), component.outcomes[i]);
      }
    }
  }

  private Entry entry(Goal goal) {
    Outcome outcome = outcomes.get(goal);
    Goal.Requests known = goal.known;
    Membership component = outcome == null ? null : outcome.component;
    return new Entry(
        goal.environment,
        goal.copy(),
        goal.variables,
        goal.inputVariables,
        goal.floor,
        outcome == null ? null : outcome.result,
        outcome == null ? 0 : outcome.bound,
        outcome == null ? 0 : outcome.need,
        outcome == null ? NONE : positionsOf(outcome.requests),
        outcome == null ? NONE : skipped(goal, outcome.skipped),
        component != null && firstMembers.get(component) == goal
            ? positionsOf(component.goals)
            : NONE,
        known == null ? null : positionsOf(known.goals),
        space.divided.get(goal));
  }

  /** Clauses are made afresh for the successor, so they are found by structure. */
  private int[] skipped(Goal goal, Clause[] skipped) {
    if (skipped.length == 0) {
      return NONE;
    }
    Clause[] clauses = successor.clauses(goal);
    Map<Clause, Integer> places = new TreeMap<>(Clause.STRUCTURAL_ORDER);
    for (int i = 0; i < clauses.length; i++) {
      places.put(clauses[i], i);
    }
    return Arrays.stream(skipped).mapToInt(it -> Objects.requireNonNull(places.get(it))).toArray();
  }

  private int[] positionsOf(Goal[] some) {
    return Arrays.stream(some).mapToInt(this::positionOf).toArray();
  }

  /** An outcome may still name a goal that an edit has replaced. */
  private int positionOf(Goal named) {
    return positions.computeIfAbsent(
        space.goals.counterpart(named),
        goal -> {
          goals.add(goal);
          return goals.size() - 1;
        });
  }
}
