package dev.rondo.mini;

import dev.rondo.program.Span;
import io.vavr.collection.List;
import java.util.LinkedHashMap;
import java.util.Map;

/** Things of one kind, by name. */
final class Namespace<T> {
  private final String kind;
  private final Map<String, T> things = new LinkedHashMap<>();

  /** Errors call each a {@code kind}. */
  Namespace(String kind) {
    this.kind = kind;
  }

  T define(Span span, String name, T thing) {
    checkUnused(span, name);
    things.put(name, thing);
    return thing;
  }

  void checkUnused(Span span, String name) {
    if (has(name)) {
      throw new Problem(span, "the %s `%s` is defined twice", kind, name);
    }
  }

  T find(Span span, String name) {
    T thing = things.get(name);
    if (thing == null) {
      throw new Problem(span, "cannot find the %s `%s`", kind, name);
    }
    return thing;
  }

  boolean has(String name) {
    return things.containsKey(name);
  }

  List<T> all() {
    return List.ofAll(things.values());
  }

  /** Checks that {@code given} has each of these things once, and nothing else. */
  void checkAllGiven(Span span, List<? extends Ast.Named<?>> given) {
    Namespace<T> seen = new Namespace<>(kind);
    given.forEach(it -> seen.define(it.span(), it.name(), find(it.span(), it.name())));
    for (String name : things.keySet()) {
      if (!seen.has(name)) {
        throw new Problem(span, "the %s `%s` is missing", kind, name);
      }
    }
  }
}
