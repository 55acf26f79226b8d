package dev.rondo.syntax;

import static java.util.Objects.requireNonNull;

import dev.rondo.program.Span;
import dev.rondo.program.TypeDecl;
import dev.rondo.program.TypeDecl.Receiver;
import dev.rondo.term.FnQualifiers;
import dev.rondo.term.Term;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import java.util.ArrayList;

/** Reads the items that declare a type, from after their name. */
final class TypeDeclParser extends Parser {
  private final TypeParser types;
  private final GoalParser goals;

  TypeDeclParser(TypeParser types, GoalParser goals) {
    super(types);
    this.types = types;
    this.goals = goals;
  }

  TypeDecl read(Item item, Span span) {
    TypeName name = (TypeName) requireNonNull(item.name());
    return switch (item.form()) {
      case STRUCT, ENUM -> adt(item, name, span);
      case FN -> fn(item, name, span);
      case CLOSURE -> closure(name, span);
      case COROUTINE -> coroutine(item, name, span);
      case OPAQUE -> opaque(name, span);
      default -> {
        in.require(Token.SEMICOLON, "`;`");
        yield new TypeDecl.Extern(name, span);
      }
    };
  }

  private List<Term> where(Params params) {
    goals.inlineBounds(params);
    goals.whereClauses();
    return stack.popList(0);
  }

  private TypeDecl adt(Item item, TypeName name, Span span) {
    boolean isEnum = item.form() == Item.Form.ENUM;
    Params params = params();
    boolean tuple = !isEnum && in.at(Token.OPEN_PAREN);
    List<List<Term>> variants = List.of(tuple ? tupleFields() : List.empty());
    List<Term> where = where(params);
    if (tuple) {
      in.require(Token.SEMICOLON, "`;`");
    } else if (isEnum || !in.at(Token.SEMICOLON)) {
      in.expect(Token.OPEN_BRACE, where.isEmpty() ? "`{` or `where`" : "`,` or `{`");
      variants = isEnum ? variants() : List.of(namedFields());
    }
    Attributes attributes = item.attributes();
    return new TypeDecl.Adt(
        name,
        params.terms(),
        where,
        isEnum,
        variants,
        attributes.typeFlags(),
        attributes.reprInteger,
        span);
  }

  private List<List<Term>> variants() {
    ArrayList<List<Term>> variants = new ArrayList<>();
    while (!in.at(Token.CLOSE_BRACE)) {
      in.expectName("a variant or `}`");
      if (in.accept(Token.OPEN_BRACE)) {
        variants.add(namedFields());
        in.next();
      } else {
        variants.add(in.at(Token.OPEN_PAREN) ? tupleFields() : List.empty());
      }
      separatorOrBrace(Token.COMMA);
    }
    return List.ofAll(variants);
  }

  /** Stops at the closing brace. */
  private List<Term> namedFields() {
    while (!in.at(Token.CLOSE_BRACE)) {
      in.expectName("a field or `}`");
      in.expect(Token.COLON);
      stack.push(types.type());
      separatorOrBrace(Token.COMMA);
    }
    return stack.popList(0);
  }

  private void separatorOrBrace(Token separator) {
    if (!in.accept(separator) && !in.at(Token.CLOSE_BRACE)) {
      throw in.expected(separator.description + " or `}`");
    }
  }

  private List<Term> tupleFields() {
    return typeList(Token.OPEN_PAREN, Token.COMMA, Token.CLOSE_PAREN);
  }

  private List<Term> typeList(Token open, Token separator, Token close) {
    in.expect(open);
    for (boolean more = !in.accept(close); more; more = in.continues(separator, close)) {
      stack.push(types.type());
    }
    return stack.popList(0);
  }

  private TypeDecl fn(Item item, TypeName name, Span span) {
    Params params = params();
    in.expect(Token.OPEN_PAREN);
    FnQualifiers qualifiers = types.inputs(item.qualifiers(), true);
    List<Term> inputs = stack.popList(0);
    Term output = types.output();
    List<Term> where = where(params);
    in.require(Token.SEMICOLON, "`;`");
    return new TypeDecl.Fn(name, params.terms(), where, qualifiers, inputs, output, span);
  }

  private TypeDecl closure(TypeName name, Span span) {
    List<Term> params = plainParams("");
    in.expect(Token.OPEN_PAREN);
    Receiver receiver = Receiver.OWNED;
    if (in.accept(Token.AMPERSAND)) {
      receiver = in.accept("mut") ? Receiver.MUTABLE : Receiver.SHARED;
    }
    in.expect("self");
    if (!in.at(Token.CLOSE_PAREN)) {
      in.expect(Token.COMMA, "`,` or `)`");
    }
    types.inputs(null, true);
    List<Term> inputs = stack.popList(0);
    Term output = types.output();
    in.expect(Token.OPEN_BRACE);
    while (!in.at(Token.CLOSE_BRACE)) {
      stack.push(types.type());
      separatorOrBrace(Token.SEMICOLON);
    }
    return new TypeDecl.Closure(name, params, receiver, inputs, output, stack.popList(0), span);
  }

  private TypeDecl coroutine(Item item, TypeName name, Span span) {
    List<Term> params = plainParams("");
    in.expect(Token.OPEN_BRACKET);
    Term resume = labelled("resume");
    in.expect(Token.COMMA);
    Term yields = labelled("yield");
    in.expect(Token.CLOSE_BRACKET);
    Term output = types.output();
    in.expect(Token.OPEN_BRACE);
    in.expect("upvars");
    List<Term> upvars = typeList(Token.OPEN_BRACKET, Token.SEMICOLON, Token.CLOSE_BRACKET);
    in.expect("witnesses");
    List<Term> lifetimes = in.accept("exists") ? lifetimeParams() : List.empty();
    List<Term> witnesses = typeList(Token.OPEN_BRACKET, Token.SEMICOLON, Token.CLOSE_BRACKET);
    in.require(Token.CLOSE_BRACE, "`}`");
    return new TypeDecl.Coroutine(
        name, params, item.isStatic(), resume, yields, output, upvars, lifetimes, witnesses, span);
  }

  private Term labelled(String label) {
    in.expect(label);
    in.expect(Token.EQUALS);
    return types.type();
  }

  private TypeDecl opaque(TypeName name, Span span) {
    Params params = params();
    List<Term> bounds = types.bounds.declared(name.of(params.terms().toJavaArray(Term[]::new)));
    List<Term> where = where(params);
    in.expect(Token.EQUALS);
    Term hidden = types.type();
    in.require(Token.SEMICOLON, "`;`");
    return new TypeDecl.Opaque(name, params.terms(), where, bounds, hidden, span);
  }
}
