package dev.rondo.bench.model;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first argument has the trait, whose associated type is {@code value} if one is given. */
public record Bound(Trait trait, List<Type> args, @Nullable Type value) {
  /** This bound with the associated type fixed. */
  public Bound giving(Type value) {
    return new Bound(trait, args, value);
  }

  /** The associated type. */
  public Type item() {
    return new Type.Projection(trait, args);
  }

  Type self() {
    return args.getFirst();
  }

  Stream<Type> types() {
    return Stream.concat(args.stream(), Stream.ofNullable(value));
  }

  Bound map(UnaryOperator<Type> change) {
    return new Bound(
        trait, args.stream().map(change).toList(), value == null ? null : change.apply(value));
  }

  static List<Type> variablesOf(List<Bound> bounds) {
    return Type.variablesOf(bounds.stream().flatMap(Bound::types));
  }
}
