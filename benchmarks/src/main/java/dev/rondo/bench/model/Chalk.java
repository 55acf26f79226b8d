package dev.rondo.bench.model;

import static dev.rondo.bench.model.Syntax.CHALK;
import static dev.rondo.bench.model.Syntax.join;

import dev.rondo.bench.model.Workload.Mode;
import dev.rondo.bench.model.Workload.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a workload for Rondo. */
public final class Chalk {
  private Chalk() {}

  public static String write(Workload work) {
    List<String> lines = new ArrayList<>();
    work.structs.forEach(it -> lines.add(it.chalk() != null ? it.chalk() : struct(it)));
    for (Trait trait : work.traits) {
      String lang = trait.lang == null ? "" : "#[lang(" + trait.lang + ")] ";
      lines.add((trait.auto ? "#[auto] " : "") + lang + CHALK.trait(trait));
    }
    work.impls.stream()
        .filter(impl -> impl.mode() != Mode.BUILT_IN)
        .forEach(impl -> lines.add(CHALK.impl(impl)));
    work.goals().forEach(goal -> lines.add(goal(goal)));
    return String.join("\n", lines) + "\n";
  }

  static String closure(Type type, Type input, Type output, List<Type> captures) {
    return "closure %s(&self, x: %s) -> %s { %s }"
        .formatted(
            type.name(), CHALK.type(input), CHALK.type(output), join(captures, CHALK::type, "; "));
  }

  static String coroutine(Type type, Type output, List<Type> held) {
    return "coroutine static %s[resume = (), yield = ()] -> %s { upvars [%s] witnesses [%s] }"
        .formatted(
            CHALK.type(type),
            CHALK.type(output),
            join(type.args(), CHALK::type, "; "),
            join(held, CHALK::type, "; "));
  }

  private static String struct(Struct struct) {
    List<String> types = CHALK.each(struct.fields());
    List<String> fields =
        IntStream.range(0, types.size()).mapToObj(i -> "f" + i + ": " + types.get(i)).toList();
    return "struct " + CHALK.type(struct.type()) + " { " + String.join(", ", fields) + " }";
  }

  private static String goal(Goal goal) {
    String text = join(goal.bounds(), Chalk::conjunct, ", ");
    if (!goal.unknowns().isEmpty()) {
      text = "exists" + CHALK.generics(goal.unknowns()) + " { " + text + " }";
    }
    if (!goal.given().isEmpty()) {
      String given = join(goal.given(), CHALK::bound, "; ");
      text =
          "forall%s { if (%s) { %s } }".formatted(CHALK.generics(goal.universals()), given, text);
    }
    return "goal { " + text + " }";
  }

  private static String conjunct(Bound bound) {
    return bound.trait().normalized && bound.value() != null
        ? "Normalize(" + CHALK.type(bound.item()) + " -> " + CHALK.type(bound.value()) + ")"
        : CHALK.bound(bound);
  }
}
