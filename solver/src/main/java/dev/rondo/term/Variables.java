package dev.rondo.term;

import org.jspecify.annotations.Nullable;

/** The kinds of variable that a term can hold. Most hosts need only {@link #param}. */
public final class Variables {
  private static final int SORTS = Sort.values().length;
  private static final int KEPT_NUMBERS = 64;
  private static final int KEPT_UNIVERSES = 16;
  private static final Symbol[] INFERENCE = symbols(Kind.VARIABLE, "_");
  private static final Symbol[] PLACEHOLDER = symbols(Kind.PLACEHOLDER, "!");
  private static final Symbol[] BOUND = symbols(Kind.BOUND, "^");
  private static final Symbol[] ARBITRARY = symbols(Kind.ARBITRARY, "any");

  /** Every proof uses the first few variables, so they skip the interner. Races are benign. */
  private static final @Nullable Term[] KEPT = new Term[KEPT_NUMBERS * KEPT_UNIVERSES * SORTS];

  private static final @Nullable Term[] KEPT_PLACEHOLDERS = new Term[KEPT_NUMBERS * SORTS];

  private Variables() {}

  private static Symbol[] symbols(Kind kind, String name) {
    Symbol[] symbols = new Symbol[SORTS];
    for (Sort sort : Sort.values()) {
      symbols[sort.ordinal()] = Symbol.builtIn(kind, sort, name, 0);
    }
    return symbols;
  }

  /**
   * A parameter. Those of a declaration are numbered from 0 in order, a trait's {@code Self} first.
   * A quantifier inside it, or inside a goal, takes numbers that are not in use around it.
   *
   * @param name how it is printed, with the {@code '} of a lifetime
   */
  public static Term param(int number, Sort sort, String name) {
    return Interner.leaf(Symbol.builtIn(Kind.PARAM, sort, name, 0), number, 0);
  }

  /** The parameter {@code param} under another number. */
  public static Term renumbered(Term param, int number) {
    return Interner.leaf(param.symbol(), number, 0);
  }

  /** An inference variable, which may be bound to terms of placeholders up to {@code universe}. */
  public static Term inference(int number, Sort sort, int universe) {
    if (number >= KEPT_NUMBERS || universe >= KEPT_UNIVERSES) {
      return Interner.leaf(INFERENCE[sort.ordinal()], number, universe);
    }
    int slot = (sort.ordinal() * KEPT_UNIVERSES + universe) * KEPT_NUMBERS + number;
    Term kept = KEPT[slot];
    if (kept == null) {
      kept = Interner.leaf(INFERENCE[sort.ordinal()], number, universe);
      KEPT[slot] = kept;
    }
    return kept;
  }

  /** The placeholder that opens a universe, from 1. */
  public static Term placeholder(int universe, Sort sort) {
    int slot = universe * SORTS + sort.ordinal();
    Term kept = slot < KEPT_PLACEHOLDERS.length ? KEPT_PLACEHOLDERS[slot] : null;
    if (kept == null) {
      kept = Interner.leaf(PLACEHOLDER[sort.ordinal()], universe, universe);
      if (slot < KEPT_PLACEHOLDERS.length) {
        KEPT_PLACEHOLDERS[slot] = kept;
      }
    }
    return kept;
  }

  /** A variable that is universally quantified over the one constraint that holds it. */
  public static Term arbitrary(int number, Sort sort) {
    return Interner.leaf(ARBITRARY[sort.ordinal()], number, 0);
  }

  /** Variable {@code index} of the binder that lies {@code depth} binders further out. */
  public static Term bound(int depth, int index, Sort sort) {
    return Interner.leaf(BOUND[sort.ordinal()], depth << 16 | index, 0);
  }

  static int depthOf(Term bound) {
    return bound.number() >>> 16;
  }

  static int indexOf(Term bound) {
    return bound.number() & 0xFFFF;
  }
}
