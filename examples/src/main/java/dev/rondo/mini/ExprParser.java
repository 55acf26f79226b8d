package dev.rondo.mini;

import dev.rondo.mini.Ast.Assign;
import dev.rondo.mini.Ast.Block;
import dev.rondo.mini.Ast.Call;
import dev.rondo.mini.Ast.Construct;
import dev.rondo.mini.Ast.Expr;
import dev.rondo.mini.Ast.Field;
import dev.rondo.mini.Ast.If;
import dev.rondo.mini.Ast.Let;
import dev.rondo.mini.Ast.Literal;
import dev.rondo.mini.Ast.Local;
import dev.rondo.mini.Ast.Named;
import dev.rondo.mini.Ast.TypeExpr;
import dev.rondo.mini.Ast.While;
import dev.rondo.program.Span;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Map;
import java.util.function.Supplier;

/** Parses blocks and expressions. */
final class ExprParser {
  private static final Map<String, Integer> PRECEDENCE =
      Map.of("||", 1, "&&", 2, "==", 3, "!=", 3, "<", 3, "+", 4, "-", 4, "*", 5);
  private static final Map<String, String> METHODS =
      Map.of("==", "eq", "<", "less", "+", "add", "-", "sub", "*", "mul");

  private final Tokens in;
  private final Supplier<TypeExpr> types;

  ExprParser(Tokens in, Supplier<TypeExpr> types) {
    this.in = in;
    this.types = types;
  }

  Block block() {
    Span span = in.span();
    in.expect("{");
    ArrayList<Expr> statements = new ArrayList<>();
    while (!in.accept("}")) {
      boolean braced = in.at("if") || in.at("while") || in.at("{");
      Expr statement = braced ? primary() : statement();
      if (in.accept("}")) {
        return new Block(span, List.ofAll(statements), statement);
      }
      if (!in.accept(";") && !braced) {
        throw in.expected("`;` or `}`");
      }
      statements.add(statement);
    }
    return new Block(span, List.ofAll(statements), null);
  }

  private Expr statement() {
    if (in.accept("let")) {
      Span span = in.span();
      String name = in.name("a variable");
      TypeExpr type = in.accept(":") ? types.get() : null;
      in.expect("=");
      return new Let(span, name, type, expression());
    }
    Expr target = expression();
    boolean assigns = (target instanceof Local || target instanceof Field) && in.accept("=");
    return assigns ? new Assign(target.span(), target, expression()) : target;
  }

  private Expr expression() {
    return above(0);
  }

  private Expr above(int precedence) {
    Expr left = operand();
    for (int own; (own = PRECEDENCE.getOrDefault(in.peek(), 0)) > precedence; ) {
      left = operation(in.span(), in.next(), left, above(own));
    }
    return left;
  }

  private static Expr operation(Span span, String operator, Expr left, Expr right) {
    return switch (operator) {
      case "||" -> new If(span, left, new Literal(span, true), right);
      // Each operand is a condition, so that it is the one blamed if it is no bool.
      case "&&" -> not(span, new If(span, left, not(span, right), new Literal(span, true)));
      case "!=" -> not(span, operation(span, "==", left, right));
      default ->
          new Call(span, true, null, METHODS.getOrDefault(operator, ""), List.of(left, right));
    };
  }

  private static Expr not(Span span, Expr operand) {
    return new If(span, operand, new Literal(span, false), new Literal(span, true));
  }

  private Expr operand() {
    if (in.at("!")) {
      Span span = in.span();
      in.next();
      return not(span, operand());
    }
    Expr operand = primary();
    while (in.accept(".")) {
      Span span = in.span();
      String name = in.name("a field or a method");
      operand =
          in.at("(")
              ? new Call(span, true, null, name, arguments().prepend(operand))
              : new Field(span, operand, name);
    }
    return operand;
  }

  private Expr primary() {
    Span span = in.span();
    String text = in.peek();
    if (in.at("{")) {
      return block();
    } else if (in.accept("(")) {
      Expr inner = expression();
      in.expect(")");
      return inner;
    } else if (in.accept("if")) {
      return new If(span, expression(), block(), otherwise(span));
    } else if (in.accept("while")) {
      return new While(span, expression(), block());
    } else if (in.accept("true") || in.accept("false")) {
      return new Literal(span, text.equals("true"));
    } else if (text.matches("\\d{1,18}")) {
      return new Literal(span, Long.valueOf(in.next()));
    } else if (text.length() > 1 && text.startsWith("\"")) {
      return new Literal(span, in.next().substring(1, text.length() - 1));
    }
    return named(span, in.name("an expression"));
  }

  private Expr otherwise(Span span) {
    if (!in.accept("else")) {
      return new Block(span, List.empty(), null);
    }
    return in.at("if") ? primary() : block();
  }

  /** Only a capital starts a struct, so that {@code if done { .. }} is not one. */
  private Expr named(Span span, String name) {
    if (in.accept("::")) {
      return new Call(span, true, name, in.name("a method"), arguments());
    } else if (in.at("(")) {
      return new Call(span, false, null, name, arguments());
    } else if (Character.isUpperCase(name.codePointAt(0)) && in.accept("{")) {
      return new Construct(span, name, in.until("}", this::field));
    }
    return new Local(span, name);
  }

  private Named<Expr> field() {
    Span span = in.span();
    String name = in.name("a field");
    in.expect(":");
    return new Named<>(span, name, expression());
  }

  private List<Expr> arguments() {
    in.expect("(");
    return in.until(")", this::expression);
  }
}
