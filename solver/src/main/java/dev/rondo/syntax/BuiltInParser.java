package dev.rondo.syntax;

import dev.rondo.syntax.Names.TraitEntry;
import dev.rondo.term.Goals;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;

/** Reads the built-in predicates, such as {@code WellFormed(T)} and {@code Reveal}. */
final class BuiltInParser extends Parser {
  private static final List<String> PREDICATES =
      List.of(
          "AliasEq",
          "DownstreamType",
          "FromEnv",
          "IsFullyVisible",
          "IsLocal",
          "IsUpstream",
          "LocalImplAllowed",
          "Normalize",
          "ObjectSafe",
          "Subtype",
          "WellFormed");

  private final TypeParser types;

  BuiltInParser(TypeParser types) {
    super(types);
    this.types = types;
  }

  /** Pushes a built-in predicate, if one is here. Their names are free for types to use too. */
  boolean atom(boolean asGoal) {
    if (!in.at(Token.NAME)) {
      return false;
    }
    String name = in.word.text;
    if (name.equals("Reveal") || name.equals("Compatible")) {
      int start = in.start;
      in.next();
      if (in.at(Token.COLON) || in.at(Token.EQUALS) || in.at(Token.LESS)) {
        in.seek(start);
        return false;
      }
      stack.push(name.equals("Reveal") ? Goals.REVEAL : Goals.COMPATIBLE);
      return true;
    }
    if (in.peek() != '(') {
      return false;
    }
    if (!PREDICATES.contains(name) || (name.equals("Subtype") && !asGoal)) {
      throw in.expected(asGoal ? "a goal" : "an atom", Suggestions.closest(name, PREDICATES));
    }
    in.next();
    in.next();
    stack.push(arguments(name));
    in.expect(Token.CLOSE_PAREN);
    return true;
  }

  private Term arguments(String name) {
    int offset = in.start;
    if (name.equals("ObjectSafe")) {
      TraitEntry trait = scope.trait(in.expectName("a trait"), offset);
      return trait == null ? Goals.TRUE : trait.name().objectSafe();
    }
    Term type = name.equals("Normalize") ? types.projection() : types.type();
    return switch (name) {
      case "Normalize" -> {
        in.expect(Token.ARROW);
        Term value = types.type();
        yield type == TypeParser.UNKNOWN ? Goals.TRUE : Goals.normalize(type, value);
      }
      case "AliasEq" -> {
        in.expect(Token.EQUALS);
        Term value = types.type();
        if (!type.kind().isAlias() && type != TypeParser.UNKNOWN) {
          errors.name(offset, "expected a projection or an opaque type");
        }
        yield type.kind().isAlias() ? Goals.aliasEq(type, value) : Goals.TRUE;
      }
      case "Subtype" -> {
        in.expect(Token.COMMA);
        yield Goals.subtype(type, types.type());
      }
      case "IsLocal" -> Goals.IS_LOCAL.apply(type);
      case "IsUpstream" -> Goals.IS_UPSTREAM.apply(type);
      case "IsFullyVisible" -> Goals.IS_FULLY_VISIBLE.apply(type);
      case "DownstreamType" -> Goals.DOWNSTREAM_TYPE.apply(type);
      case "WellFormed" -> in.at(Token.COLON) ? ofTrait(name, type) : Goals.WELL_FORMED.apply(type);
      case "FromEnv" -> in.at(Token.COLON) ? ofTrait(name, type) : Goals.FROM_ENV.apply(type);
      default -> ofTrait(name, type);
    };
  }

  private Term ofTrait(String name, Term self) {
    in.expect(Token.COLON);
    int mark = stack.mark();
    stack.push(self);
    TraitEntry trait = types.bounds.traitAndArgs();
    Term[] args = stack.popArray(mark);
    if (trait == null) {
      return Goals.TRUE;
    }
    Symbol predicate =
        switch (name) {
          case "WellFormed" -> trait.name().wellFormed();
          case "FromEnv" -> trait.name().fromEnv();
          default -> trait.name().localImplAllowed();
        };
    return predicate.apply(args);
  }
}
