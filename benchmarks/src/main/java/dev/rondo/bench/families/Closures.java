package dev.rondo.bench.families;

import dev.rondo.bench.model.Bound;
import dev.rondo.bench.model.Goal;
import dev.rondo.bench.model.Trait;
import dev.rondo.bench.model.Type;
import java.util.List;

/** Parser combinators: closures that capture parsers, which hold closures in turn. */
final class Closures extends Generator {
  private record Parser(Type type, Type output, boolean shareable) {}

  private final Calls calls = new Calls(work);
  private final Trait clone = work.trait("Clone").lang("clone");
  private final Trait send = work.trait("Send").auto();
  private final Trait parser = work.trait("Parser", T).withItem("Output");
  private final Type input = work.struct("Input");
  private final Type cursor = work.struct("Cursor");
  private final Type parsed = work.struct("Parsed", T, U);
  private final Type vec = work.struct("Vec", T);
  private final Type then = work.struct("Then", A, B);
  private final Type either = work.struct("Or", A, B);
  private final Type many = work.struct("Many", A);
  private final Type map = work.struct("Map", A, F);
  private final List<Type> nodes = work.atoms("Node", 40);

  @Override
  void generate(int scale) {
    work.negativeImpl(cursor.is(send));
    SCALARS.forEach(scalar -> derive(clone, scalar));
    for (Type combinator : List.of(then, either, many, map)) {
      derive(clone, combinator);
      derive(send, combinator);
    }
    Bound first = A.is(parser, T);
    Bound second = B.is(parser, T);
    Type output = first.item();
    work.impl(F.is(parser, T).giving(U), calls.takes(F, T), calls.returns(F, T, parsed));
    work.impl(then.is(parser, T).giving(Type.tuple(output, second.item())), first, second);
    work.impl(either.is(parser, T).giving(output), first, second.giving(output));
    work.impl(many.is(parser, T).giving(vec.of(output)), first);
    work.impl(
        map.is(parser, T).giving(U), first, calls.takes(F, output), calls.returns(F, output, U));
    for (int i = 0; i < 160 * scale; i++) {
      grammar(6);
    }
  }

  /** Builds a parser, asking what a compiler would at each combinator. */
  private Parser grammar(int depth) {
    if (depth == 0 || chance(0.1)) {
      boolean shareable = !chance(0.02);
      return function(pick(nodes), shareable ? pick(SCALARS) : cursor, shareable);
    }
    Parser inner = grammar(depth - 1);
    Parser built = combine(inner, depth);
    work.ask(Goal.finding(built.type().is(parser, input).giving(X), X, built.output()));
    work.ask(Goal.of(built.type().is(chance(0.5) ? clone : send), built.shareable()));
    return built;
  }

  private Parser combine(Parser inner, int depth) {
    Type type = inner.type();
    Type node = pick(nodes);
    return switch (random.nextInt(6)) {
      case 0 -> new Parser(many.of(type), vec.of(inner.output()), inner.shareable());
      case 1 ->
          new Parser(map.of(type, closure(inner.output(), node, U32)), node, inner.shareable());
      case 2 -> {
        Type other = function(inner.output(), BOOL, true).type();
        yield new Parser(either.of(type, other), inner.output(), inner.shareable());
      }
      case 3 -> {
        Parser next = grammar(depth - 1);
        yield new Parser(
            then.of(type, next.type()),
            Type.tuple(inner.output(), next.output()),
            inner.shareable() && next.shareable());
      }
      default -> function(node, type, inner.shareable());
    };
  }

  private Parser function(Type output, Type captured, boolean shareable) {
    return new Parser(closure(input, parsed.of(input, output), captured), output, shareable);
  }

  private Type closure(Type argument, Type result, Type captured) {
    Type closure = calls.closure(argument, result, List.of(captured));
    work.builtIn(closure.is(clone), List.of(captured.is(clone)));
    return closure;
  }
}
