package dev.rondo.fairness;

import io.vavr.collection.List;

/**
 * The parameters that a generated fragment may mention.
 *
 * @param types the names of the type parameters; a repeated name is likelier
 * @param lifetimes the lifetimes, {@code 'static} among them
 * @param consts the const parameters and literals
 */
record Scope(List<String> types, List<String> lifetimes, List<String> consts) {
  static final Scope EMPTY = new Scope(List.empty(), List.of("'static"), List.of("1", "2"));

  Scope withTypes(String... names) {
    return new Scope(types.appendAll(List.of(names)), lifetimes, consts);
  }

  Scope withLifetimes(String... names) {
    return new Scope(types, lifetimes.appendAll(List.of(names)), consts);
  }

  Scope withConst(String name) {
    return new Scope(types, lifetimes, consts.append(name));
  }

  /** A name that no enclosing binder has taken. */
  String freshType() {
    return "V" + types.size();
  }

  /** A lifetime that no enclosing binder has taken. */
  String freshLifetime() {
    return "'r" + lifetimes.size();
  }
}
