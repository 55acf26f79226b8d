package dev.rondo.bench.model;

import static dev.rondo.bench.model.Syntax.RUST;
import static dev.rondo.bench.model.Syntax.angle;

import dev.rondo.bench.model.Workload.Impl;
import dev.rondo.bench.model.Workload.Mode;
import dev.rondo.bench.model.Workload.Struct;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes a workload as a crate that compiles only if rustc gives the expected answers. A goal is a
 * mention of a bounded function, its <em>asker</em>.
 */
public final class Rust {
  /** The crates of one workload. */
  public enum Crate {
    /** The goals, with unknowns left to inference. */
    REAL,
    /** The same text, but the askers' bounds are trivial. */
    CONTROL,
    /** As {@link #REAL}, with the expected values spelled out. */
    CHECK
  }

  private static final String HEADER =
      """
      #![no_std]
      #![no_implicit_prelude]
      #![feature(auto_traits, negative_impls, rustc_attrs, trivial_bounds)]
      #![rustc_no_implicit_bounds]
      #![recursion_limit = "100000"]
      #![allow(warnings)]
      use ::core::marker::{PhantomData, Sized};
      struct Refuted;\
      """;
  private static final int GOALS_PER_FUNCTION = 32;
  private static final int WIDEST_TUPLE = 16;
  private static final int LARGEST_UNALIASED = 12;
  private static final Type REFUTED = Type.named("Refuted");

  /** Goals with the same bounds over other known types share an asker. */
  private record Asker(List<Bound> bounds, int known, List<Type> unknowns, boolean holds) {}

  private final Crate crate;
  private final List<String> lines = new ArrayList<>(List.of(HEADER));
  private final Map<Asker, Integer> askers = new LinkedHashMap<>();
  private final Map<Type, String> aliases = new LinkedHashMap<>();

  private Rust(Crate crate) {
    this.crate = crate;
  }

  public static String write(Workload work, Crate crate) {
    Rust rust = new Rust(crate);
    rust.items(work);
    rust.aliases(work.goals());
    for (List<Goal> run : work.goalsByEnvironment()) {
      for (int from = 0; from < run.size(); from += GOALS_PER_FUNCTION) {
        rust.function(run.subList(from, Math.min(run.size(), from + GOALS_PER_FUNCTION)));
      }
    }
    rust.askers.forEach(rust::declare);
    return String.join("\n", rust.lines) + "\n";
  }

  private void items(Workload work) {
    for (int width = 0; width <= WIDEST_TUPLE; width++) {
      struct(new Struct(new Type.App(Type.TUPLE, Type.vars("T", width)), List.of(), null));
    }
    work.structs.forEach(this::struct);
    work.traits.stream()
        .filter(trait -> !"sized".equals(trait.lang))
        .forEach(trait -> lines.add((trait.auto ? "auto " : "") + RUST.trait(trait)));
    work.impls.forEach(impl -> lines.add(RUST.impl(impl)));
  }

  private void struct(Struct struct) {
    List<Type> params = struct.type().args();
    boolean opaque = struct.fields().isEmpty();
    List<Type> fields =
        opaque ? params.stream().map(p -> Type.named("PhantomData", p)).toList() : struct.fields();
    String head =
        opaque
            ? RUST.type(struct.type())
            : struct.type().name() + angle(params.stream().map(p -> p.name() + ": Sized").toList());
    lines.add("struct " + head + "(" + String.join(", ", RUST.each(fields)) + ");");
  }

  /** A large type that recurs is named, so that rustc does not lower it again and again. */
  private void aliases(List<Goal> goals) {
    List<Type> known = new ArrayList<>();
    goals.forEach(goal -> asker(goal, known));
    Set<Type> seen = new HashSet<>();
    for (Type type : known) {
      if (!seen.add(type)
          && !aliases.containsKey(type)
          && type.parts().count() > LARGEST_UNALIASED
          && type.parts().noneMatch(Type.Var.class::isInstance)) {
        aliases.put(type, "Alias" + aliases.size());
        lines.add("type " + aliases.get(type) + " = " + RUST.type(type) + ";");
      }
    }
  }

  private void function(List<Goal> goals) {
    Goal first = goals.getFirst();
    String generics = RUST.generics(first.universals());
    lines.add("fn goals" + lines.size() + generics + "()" + RUST.where(first.given()) + " {");
    for (Goal goal : goals) {
      List<Type> known = new ArrayList<>();
      Asker asker = asker(goal, known);
      askers.putIfAbsent(asker, askers.size());
      List<String> args = new ArrayList<>();
      known.forEach(
          type -> args.add(aliases.containsKey(type) ? aliases.get(type) : RUST.type(type)));
      args.addAll(
          crate == Crate.CHECK && goal.holds()
              ? RUST.each(goal.values())
              : Collections.nCopies(goal.holds() ? asker.unknowns().size() : 1, "_"));
      lines.add("    ask" + askers.get(asker) + "::" + angle(args) + ";");
    }
    lines.add("}");
  }

  /** Replaces the goal's known types by parameters, and adds those types to {@code known}. */
  private static Asker asker(Goal goal, List<Type> known) {
    List<Type> unknowns = goal.unknowns();
    List<Bound> bounds =
        goal.bounds().stream().map(it -> it.map(type -> hide(type, unknowns, known))).toList();
    return new Asker(bounds, known.size(), unknowns, goal.holds());
  }

  private static Type hide(Type type, List<Type> unknowns, List<Type> known) {
    if (type.parts().noneMatch(unknowns::contains)) {
      known.add(type);
      return new Type.Var("P" + (known.size() - 1));
    }
    return type instanceof Type.Var
        ? type
        : type.of(type.args().stream().map(arg -> hide(arg, unknowns, known)).toList());
  }

  /**
   * A goal that must fail guards the second of two impls. Inference then picks the first, and no
   * diagnostic is built.
   */
  private void declare(Asker asker, int index) {
    List<Type> known = Type.vars("P", asker.known());
    List<Type> params = concat(known, asker.unknowns());
    Trait trivial = helper("Trivial" + index, params);
    List<Bound> bounds =
        crate == Crate.CONTROL ? List.of(new Bound(trivial, params, null)) : asker.bounds();
    if (!asker.holds()) {
      params = concat(known, List.of(new Type.Var("Pick")));
      Trait deny = helper("Deny" + index, params);
      impl(deny, concat(known, List.of(REFUTED)), List.of());
      impl(deny, concat(known, List.of(new Type.App(Type.TUPLE, asker.unknowns()))), bounds);
      bounds = List.of(new Bound(deny, params, null));
    } else if (!asker.unknowns().isEmpty()) {
      impl(
          trivial, concat(known, Collections.nCopies(asker.unknowns().size(), REFUTED)), List.of());
    } else if (crate == Crate.CONTROL) {
      // rustc settles this one without entering its solver.
      bounds =
          List.of(Type.named("PhantomData", known.getFirst()).is(new Trait("Sized", List.of())));
    }
    lines.add("fn ask" + index + RUST.generics(params) + "()" + RUST.where(bounds) + " {}");
  }

  private Trait helper(String name, List<Type> selfAndParams) {
    Trait trait = new Trait(name, selfAndParams.subList(1, selfAndParams.size()));
    lines.add(RUST.trait(trait));
    return trait;
  }

  private void impl(Trait trait, List<Type> args, List<Bound> where) {
    lines.add(RUST.impl(new Impl(new Bound(trait, args, null), where, Mode.POSITIVE)));
  }

  private static List<Type> concat(List<Type> first, List<Type> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
