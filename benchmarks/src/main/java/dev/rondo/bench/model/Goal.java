package dev.rondo.bench.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A conjunction and its expected answer. The variables of {@code given} are universal, and the
 * others are unknowns.
 */
public record Goal(List<Bound> bounds, boolean holds, Map<Type, Type> bindings, List<Bound> given) {
  public static Goal of(Bound bound, boolean holds) {
    return new Goal(List.of(bound), holds, Map.of(), List.of());
  }

  /** A goal that holds for just one value of its unknown. */
  public static Goal finding(Bound bound, Type unknown, Type value) {
    return new Goal(List.of(bound), true, Map.of(unknown, value), List.of());
  }

  /** This goal under hypotheses. */
  public Goal under(List<Bound> hypotheses) {
    return new Goal(bounds, holds, bindings, hypotheses);
  }

  String expected() {
    StringBuilder text = new StringBuilder(holds ? "yes" : "no");
    values().forEach(value -> text.append('\t').append(Syntax.CHALK.type(value)));
    return text.toString();
  }

  List<Type> universals() {
    return Bound.variablesOf(given);
  }

  List<Type> unknowns() {
    List<Type> universals = universals();
    return Bound.variablesOf(bounds).stream().filter(v -> !universals.contains(v)).toList();
  }

  List<Type> values() {
    return holds
        ? unknowns().stream().map(v -> Objects.requireNonNull(bindings.get(v))).toList()
        : List.of();
  }
}
