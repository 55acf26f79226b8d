package dev.rondo.bench.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A trait with at most one associated type. */
public final class Trait {
  public static final Type SELF = new Type.Var("Self");

  final String name;
  final List<Type> params;
  final List<Bound> supers = new ArrayList<>();
  @Nullable String item;
  List<Trait> itemBounds = List.of();
  @Nullable String lang;
  boolean auto;
  boolean tabled;
  boolean normalized;

  Trait(String name, List<Type> params) {
    this.name = name;
    this.params = params;
  }

  /** Adds a supertrait. */
  public Trait extending(Trait parent, Type... args) {
    supers.add(SELF.is(parent, args));
    return this;
  }

  /** Declares the associated type. */
  public Trait withItem(String name, Trait... bounds) {
    item = name;
    itemBounds = List.of(bounds);
    return this;
  }

  /** Gives it the built-in rules of a {@code lang} attribute. */
  public Trait lang(String rules) {
    lang = rules;
    return this;
  }

  public Trait auto() {
    auto = true;
    return this;
  }

  /** Has Prolog share its answers, without which the search is exponential. */
  public Trait tabled() {
    tabled = true;
    return this;
  }

  /** Has goals ask for its associated type alone, with {@code Normalize}. */
  public Trait normalized() {
    normalized = true;
    return this;
  }
}
