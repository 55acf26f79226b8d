package dev.rondo.syntax;

import static dev.rondo.syntax.Lexer.quote;

import dev.rondo.syntax.Names.AssocEntry;
import dev.rondo.syntax.Names.TraitEntry;
import dev.rondo.syntax.Names.TypeEntry;
import dev.rondo.term.Binders;
import dev.rondo.term.FnQualifiers;
import dev.rondo.term.Name;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import dev.rondo.term.Variables;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** Reads types, lifetimes and constants. */
final class TypeParser extends Parser {
  /** Stands in for what a name error leaves unknown. It fits everywhere, so errors do not echo. */
  static final Term UNKNOWN = Variables.arbitrary(0, Sort.TYPE);

  final BoundParser bounds;

  TypeParser(String text, Names names, Nesting nesting) {
    super(text, names, nesting);
    bounds = new BoundParser(this);
  }

  Term type() {
    int offset = in.start;
    if (in.at(Token.LIFETIME) || in.at(Token.INTEGER)) {
      throw in.expected("a type");
    }
    return requireType(arg(), offset);
  }

  Term requireType(Term term, int offset) {
    if (term.sort().isType()) {
      return term;
    }
    errors.name(offset, "expected a type, found " + describe(term.sort()));
    return UNKNOWN;
  }

  /** A type, a lifetime or a constant. */
  Term arg() {
    nesting.enter(in.start);
    Term term =
        switch (in.token) {
          case NAME -> named();
          case RESERVED -> keywordType();
          case LIFETIME -> lifetime();
          case INTEGER -> number();
          case LESS -> projection();
          case OPEN_PAREN -> parenthesized();
          case OPEN_BRACKET -> sliceOrArray();
          case AMPERSAND -> reference();
          case STAR -> pointer();
          case BANG -> {
            in.next();
            yield Types.NEVER;
          }
          default -> throw in.expected("a type");
        };
    nesting.leave();
    return term;
  }

  Term lifetime() {
    if (!in.at(Token.LIFETIME)) {
      throw in.expected("a lifetime");
    }
    Term lifetime = scope.lifetime(in.word, in.start);
    in.next();
    return lifetime == null ? Types.ERASED : lifetime;
  }

  private Term number() {
    try {
      Term constant = Types.constant(Integer.parseUnsignedInt(in.tokenText()));
      in.next();
      return constant;
    } catch (NumberFormatException tooLarge) {
      throw in.expected("a decimal number up to 4294967295");
    }
  }

  private Term named() {
    Word word = in.word;
    int offset = in.start;
    in.next();
    if (in.at(Token.PATH)) {
      throw Refusal.syntax(
          in.start, "there are no paths; write an associated type as `<T as Trait>::Name`");
    }
    int mark = stack.mark();
    Term param = word.value;
    if (param != null) {
      if (in.at(Token.LESS)) {
        errors.name(offset, "the parameter " + quote(word.text) + " takes no arguments");
        args();
        stack.dropFrom(mark);
      }
      return param;
    }
    TypeEntry type = scope.type(word, offset);
    args();
    if (type != null && fits(type.name(), type.params(), mark, offset)) {
      return type.name().of(stack.popArray(mark));
    }
    stack.dropFrom(mark);
    return UNKNOWN;
  }

  /** Pushes the arguments of a list, if there is one. */
  void args() {
    if (in.accept(Token.LESS) && !in.accept(Token.GREATER)) {
      do {
        stack.push(arg());
      } while (in.continues(Token.COMMA, Token.GREATER));
    }
  }

  /** Whether the arguments above {@code mark} suit the parameters; if not, notes why. */
  boolean fits(Name name, List<Term> params, int mark, int offset) {
    int given = stack.mark() - mark;
    if (given != params.size()) {
      String takes = params.size() + (params.size() == 1 ? " argument" : " arguments");
      errors.name(offset, quote(name.name()) + " takes " + takes + ", but has " + given + " here");
      return false;
    }
    List<Term> rest = params;
    for (int i = 0; i < given; i++, rest = rest.tail()) {
      Term arg = stack.get(mark + i);
      if (!sameKind(rest.head(), arg)) {
        String wrong = describe(rest.head().sort()) + ", not " + describe(arg.sort());
        errors.name(
            offset, "argument " + (i + 1) + " of " + quote(name.name()) + " must be " + wrong);
        return false;
      }
    }
    return true;
  }

  static boolean sameKind(Term a, Term b) {
    return a.sort() == b.sort()
        || (a.sort().isType() && b.sort().isType())
        || a == UNKNOWN
        || b == UNKNOWN;
  }

  static String describe(Sort sort) {
    return sort.isType() ? "a type" : sort == Sort.CONST ? "a const" : "a lifetime";
  }

  /** {@code <T as Trait<A>>::Name<B>}. */
  Term projection() {
    in.expect(Token.LESS, "a projection such as `<T as Trait>::Name`");
    int mark = stack.mark();
    stack.push(type());
    in.expect("as");
    TraitEntry trait = bounds.traitAndArgs();
    in.expect(Token.GREATER);
    in.expect(Token.PATH);
    int offset = in.start;
    AssocEntry assoc = scope.assoc(trait, in.expectName("an associated type"), offset);
    int own = stack.mark();
    args();
    if (assoc != null && fits(assoc.name(), assoc.params(), own, offset)) {
      return assoc.name().of(stack.popArray(mark));
    }
    stack.dropFrom(mark);
    return UNKNOWN;
  }

  private Term parenthesized() {
    in.next();
    return in.accept(Token.CLOSE_PAREN) ? Types.UNIT : restOfParenthesized(type());
  }

  /** What follows the first type after {@code (}. */
  Term restOfParenthesized(Term first) {
    if (in.accept(Token.CLOSE_PAREN)) {
      return first;
    }
    int mark = stack.mark();
    stack.push(first);
    while (in.continues(Token.COMMA, Token.CLOSE_PAREN)) {
      stack.push(type());
    }
    return Types.tuple(stack.popArray(mark));
  }

  private Term sliceOrArray() {
    in.next();
    Term element = type();
    if (!in.accept(Token.SEMICOLON)) {
      in.expect(Token.CLOSE_BRACKET, "`;` or `]`");
      return Types.slice(element);
    }
    Term length = length();
    in.expect(Token.CLOSE_BRACKET);
    return Types.array(element, length);
  }

  private Term length() {
    if (in.at(Token.INTEGER)) {
      return number();
    }
    int offset = in.start;
    Word name = in.expectName("a number or a const parameter");
    if (name.value != null && name.value.sort() == Sort.CONST) {
      return name.value;
    }
    errors.name(offset, "the length " + quote(name.text) + " is not a const parameter");
    return Types.constant(0);
  }

  private Term reference() {
    in.next();
    if (!in.at(Token.LIFETIME)) {
      String rest = in.at("mut") ? " mut T`" : " T`";
      throw in.expected("a lifetime after `&`", "; write `&'a" + rest + " or `&'static" + rest);
    }
    Term lifetime = lifetime();
    return in.accept("mut") ? Types.refMut(lifetime, type()) : Types.ref(lifetime, type());
  }

  private Term pointer() {
    in.next();
    if (in.accept("const")) {
      return Types.ptrConst(type());
    }
    if (in.accept("mut")) {
      return Types.ptrMut(type());
    }
    throw in.expected("`const` or `mut` after `*`");
  }

  private Term keywordType() {
    Term builtIn = in.word.value;
    if (builtIn != null) {
      in.next();
      return builtIn;
    }
    return switch (in.word.text) {
      case "dyn" -> bounds.dyn();
      case "for", "unsafe", "extern", "fn" -> fnPointer();
      default -> throw in.expected("a type");
    };
  }

  private Term fnPointer() {
    int outer = scope.size();
    List<Term> lifetimes = in.accept("for") ? lifetimeParams() : List.empty();
    FnQualifiers qualifiers = fnKeywords();
    in.expect(Token.OPEN_PAREN);
    int mark = stack.mark();
    qualifiers = inputs(qualifiers, false);
    Term pointer = Types.fnPointer(qualifiers, stack.popList(mark), output());
    scope.shrinkTo(outer);
    return lifetimes.isEmpty() ? pointer : Binders.bind(lifetimes, pointer);
  }

  /** {@code unsafe extern "C" fn}, of which only the last word is needed. */
  FnQualifiers fnKeywords() {
    boolean unsafe = in.accept("unsafe");
    boolean externC = false;
    if (in.accept("extern")) {
      String abi = in.tokenText();
      int offset = in.start;
      in.expect(Token.STRING, "an ABI such as `\"C\"`");
      externC = abi.equals("\"C\"");
      if (!externC && !abi.equals("\"Rust\"")) {
        errors.name(offset, "unknown ABI " + quote(abi) + "; write `\"C\"` or `\"Rust\"`");
      }
    }
    in.expect("fn");
    return new FnQualifiers(unsafe, externC, false);
  }

  /**
   * Pushes a function's parameter types, and takes the closing parenthesis.
   *
   * @param qualifiers null if the function cannot be variadic
   * @return the qualifiers, made variadic if the list ends in {@code ...}
   */
  FnQualifiers inputs(@Nullable FnQualifiers qualifiers, boolean named) {
    for (boolean more = !in.accept(Token.CLOSE_PAREN);
        more;
        more = in.continues(Token.COMMA, Token.CLOSE_PAREN)) {
      if (named && !in.at(Token.ELLIPSIS)) {
        in.expectName("the name of a parameter");
        in.expect(Token.COLON);
      }
      if (qualifiers != null && in.accept(Token.ELLIPSIS)) {
        in.accept(Token.COMMA);
        in.expect(Token.CLOSE_PAREN, "`)`, since `...` must be last");
        return new FnQualifiers(qualifiers.unsafe(), qualifiers.externC(), true);
      }
      stack.push(type());
    }
    return qualifiers == null ? FnQualifiers.PLAIN : qualifiers;
  }

  Term output() {
    return in.accept(Token.ARROW) ? type() : Types.UNIT;
  }
}
