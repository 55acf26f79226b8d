package dev.rondo.mini;

import dev.rondo.mini.Ast.Block;
import dev.rondo.mini.Ast.Bound;
import dev.rondo.mini.Ast.Function;
import dev.rondo.mini.Ast.Generics;
import dev.rondo.mini.Ast.ImplItem;
import dev.rondo.mini.Ast.Item;
import dev.rondo.mini.Ast.Named;
import dev.rondo.mini.Ast.Path;
import dev.rondo.mini.Ast.Projection;
import dev.rondo.mini.Ast.Struct;
import dev.rondo.mini.Ast.TraitItem;
import dev.rondo.mini.Ast.TypeExpr;
import dev.rondo.program.Span;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Collection;

/** Parses items and types. */
final class Parser {
  private final Tokens in;
  private final ExprParser expressions;

  private Parser(Tokens in) {
    this.in = in;
    this.expressions = new ExprParser(in, this::type);
  }

  static List<Item> parse(String file, String text) {
    Parser parser = new Parser(new Tokens(file, text));
    ArrayList<Item> items = new ArrayList<>();
    try {
      while (!parser.in.at("")) {
        items.add(parser.item());
      }
    } catch (StackOverflowError tooDeep) {
      throw new Problem(parser.in.span(), "this is nested too deeply");
    }
    return List.ofAll(items);
  }

  private Item item() {
    return switch (in.peek()) {
      case "struct" -> struct();
      case "trait" -> trait();
      case "impl" -> impl();
      case "fn" -> function(false);
      default -> throw in.expected("`fn`, `struct`, `trait` or `impl`");
    };
  }

  private Struct struct() {
    in.next();
    Path name = name();
    List<Path> params = params();
    in.expect("{");
    return new Struct(name, params, in.until("}", () -> named(":")));
  }

  private TraitItem trait() {
    in.next();
    Path name = name();
    List<Path> params = params();
    List<Path> supertraits = in.accept(":") ? in.separated("+", this::name) : List.empty();
    List<Path> types = List.empty();
    for (in.expect("{"); in.accept("type"); in.expect(";")) {
      types = types.append(name());
    }
    return new TraitItem(name, params, supertraits, types, methods());
  }

  private ImplItem impl() {
    Span span = in.span();
    in.next();
    Generics generics = generics();
    Path trait = path();
    in.expect("for");
    Bound header = new Bound(type(), trait);
    generics = where(generics);
    List<Named<TypeExpr>> types = List.empty();
    for (in.expect("{"); in.accept("type"); in.expect(";")) {
      types = types.append(named("="));
    }
    return new ImplItem(span, generics, header, types, methods());
  }

  private List<Function> methods() {
    List<Function> methods = List.empty();
    while (!in.accept("}")) {
      methods = methods.append(function(true));
    }
    return methods;
  }

  private Function function(boolean isMethod) {
    in.expect("fn");
    Path name = name();
    Generics generics = isMethod ? Generics.NONE : generics();
    in.expect("(");
    List<Named<TypeExpr>> inputs = in.until(")", this::input);
    TypeExpr output = in.accept("->") ? type() : Path.of(name.span(), "()");
    generics = isMethod ? generics : where(generics);
    Block body = in.accept(";") ? null : expressions.block();
    return new Function(name, generics, inputs, output, body);
  }

  private Named<TypeExpr> input() {
    Span span = in.span();
    return in.accept("self") ? new Named<>(span, "self", Path.of(span, "Self")) : named(":");
  }

  private Generics generics() {
    ArrayList<Bound> bounds = new ArrayList<>();
    List<Path> params = in.accept("<") ? in.until(">", () -> param(bounds)) : List.empty();
    return new Generics(params, List.ofAll(bounds));
  }

  private Path param(Collection<Bound> bounds) {
    Path param = name();
    if (in.at(":")) {
      boundsOn(param).forEach(bounds::add);
    }
    return param;
  }

  private Generics where(Generics generics) {
    if (!in.accept("where")) {
      return generics;
    }
    List<Bound> more = in.separated(",", () -> boundsOn(type())).flatMap(bounds -> bounds);
    return new Generics(generics.params(), generics.bounds().appendAll(more));
  }

  private List<Bound> boundsOn(TypeExpr subject) {
    in.expect(":");
    return in.separated("+", () -> new Bound(subject, path()));
  }

  private List<Path> params() {
    return in.accept("<") ? in.until(">", this::name) : List.empty();
  }

  private TypeExpr type() {
    Span span = in.span();
    if (in.accept("(")) {
      in.expect(")");
      return Path.of(span, "()");
    }
    TypeExpr type = path();
    while (in.accept("::")) {
      type = new Projection(in.span(), type, in.name("an associated type"));
    }
    return type;
  }

  private Path path() {
    Span span = in.span();
    String name = in.name("a type or a trait");
    List<Named<TypeExpr>> args = in.accept("<") ? in.until(">", this::argument) : List.empty();
    List<TypeExpr> types = args.filter(it -> it.name().isEmpty()).map(Named::value);
    return new Path(span, name, types, args.filter(it -> !it.name().isEmpty()));
  }

  /** An equation or, without a name, a type. */
  private Named<TypeExpr> argument() {
    TypeExpr first = type();
    return first instanceof Path path && in.accept("=")
        ? new Named<>(path.span(), path.name(), type())
        : new Named<>(first.span(), "", first);
  }

  private Named<TypeExpr> named(String separator) {
    Path name = name();
    in.expect(separator);
    return new Named<>(name.span(), name.name(), type());
  }

  private Path name() {
    return Path.of(in.span(), in.name("a name"));
  }
}
