package dev.rondo.mini;

import dev.rondo.program.Span;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** A Mini program as it was written. Operators and method calls are calls of trait methods. */
final class Ast {
  private Ast() {}

  /** A name with what follows it: {@code x: T}, {@code x: 1} or {@code Item = T}. */
  record Named<T>(Span span, String name, T value) {}

  sealed interface TypeExpr {
    Span span();
  }

  /** {@code Name<args>}, where a bound may have equations too. */
  record Path(Span span, String name, List<TypeExpr> args, List<Named<TypeExpr>> equations)
      implements TypeExpr {
    static Path of(Span span, String name) {
      return new Path(span, name, List.empty(), List.empty());
    }
  }

  /** {@code base::name}. */
  record Projection(Span span, TypeExpr base, String name) implements TypeExpr {}

  record Bound(TypeExpr subject, Path trait) {}

  record Generics(List<Path> params, List<Bound> bounds) {
    static final Generics NONE = new Generics(List.empty(), List.empty());
  }

  sealed interface Item {}

  record Struct(Path name, List<Path> params, List<Named<TypeExpr>> fields) implements Item {}

  record Function(
      Path name,
      Generics generics,
      List<Named<TypeExpr>> inputs,
      TypeExpr output,
      @Nullable Block body)
      implements Item {}

  record TraitItem(
      Path name,
      List<Path> params,
      List<Path> supertraits,
      List<Path> types,
      List<Function> methods)
      implements Item {}

  record ImplItem(
      Span span,
      Generics generics,
      Bound header,
      List<Named<TypeExpr>> types,
      List<Function> methods)
      implements Item {}

  sealed interface Expr {
    Span span();
  }

  /** A {@code Long}, a {@code Boolean} or a {@code String}. */
  record Literal(Span span, Object value) implements Expr {}

  record Local(Span span, String name) implements Expr {}

  /**
   * {@code name(args)}; or, as a method, {@code args[0].name(..)} and {@code trait::name(args)}.
   */
  record Call(Span span, boolean isMethod, @Nullable String trait, String name, List<Expr> args)
      implements Expr {}

  record Field(Span span, Expr owner, String name) implements Expr {}

  record Construct(Span span, String name, List<Named<Expr>> fields) implements Expr {}

  record If(Span span, Expr condition, Expr then, Expr otherwise) implements Expr {}

  record While(Span span, Expr condition, Block body) implements Expr {}

  record Let(Span span, String name, @Nullable TypeExpr type, Expr value) implements Expr {}

  /** The target is a {@link Local} or a {@link Field}. */
  record Assign(Span span, Expr target, Expr value) implements Expr {}

  record Block(Span span, List<Expr> statements, @Nullable Expr result) implements Expr {}
}
