package dev.rondo.bench.model;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A type of a workload. Its name is that of the variable, the constructor or the trait. */
public sealed interface Type {
  String TUPLE = "()";

  String name();

  List<Type> args();

  /** A parameter of an item, or a quantified variable of a goal. */
  record Var(String name) implements Type {
    @Override
    public List<Type> args() {
      return List.of();
    }
  }

  /** A scalar, a tuple or a declared type with its arguments. */
  record App(String name, List<Type> args) implements Type {}

  /** The associated type of a trait; the first argument is the self type. */
  record Projection(Trait trait, List<Type> args) implements Type {
    @Override
    public String name() {
      return trait.name;
    }
  }

  static Type named(String name, Type... args) {
    return new App(name, List.of(args));
  }

  static Type tuple(Type... args) {
    return named(TUPLE, args);
  }

  /** Variables named by a prefix and a number from 0. */
  static List<Type> vars(String prefix, int count) {
    return IntStream.range(0, count).<Type>mapToObj(i -> new Var(prefix + i)).toList();
  }

  /** The variables in some types, in order of first appearance. */
  static List<Type> variablesOf(Stream<Type> types) {
    return types.flatMap(Type::parts).filter(Var.class::isInstance).distinct().toList();
  }

  /** This type and all types within it. */
  default Stream<Type> parts() {
    Stream.Builder<Type> parts = Stream.builder();
    collect(parts);
    return parts.build();
  }

  private void collect(Stream.Builder<Type> parts) {
    parts.add(this);
    args().forEach(arg -> arg.collect(parts));
  }

  /** The same constructor over other arguments. */
  default Type of(Type... args) {
    return of(List.of(args));
  }

  /** The same constructor over other arguments. */
  default Type of(List<Type> args) {
    return this instanceof Projection projection
        ? new Projection(projection.trait(), args)
        : new App(name(), args);
  }

  default Type substitute(Map<Type, Type> values) {
    return this instanceof Var
        ? values.getOrDefault(this, this)
        : of(args().stream().map(arg -> arg.substitute(values)).toList());
  }

  /** The bound {@code this: trait<args>}. */
  default Bound is(Trait trait, Type... args) {
    return new Bound(trait, Stream.concat(Stream.of(this), Stream.of(args)).toList(), null);
  }
}
