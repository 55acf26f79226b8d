package dev.rondo.syntax;

import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

/** Reads goals, hypotheses and where-clauses. */
final class GoalParser extends Parser {
  private final TypeParser types;
  private final BoundParser bounds;
  private final BuiltInParser builtIns;

  /** By a parenthesis's offset, whether it opens a type; only for those that were looked past. */
  private final Map<Integer, Boolean> typeOpeners = new HashMap<>();

  GoalParser(TypeParser types) {
    super(types);
    this.types = types;
    this.bounds = types.bounds;
    this.builtIns = new BuiltInParser(types);
  }

  Term goal() {
    int mark = stack.mark();
    do {
      conjunct(false);
    } while (in.accept(Token.COMMA));
    return conjunction(mark);
  }

  private Term conjunction(int mark) {
    return stack.mark() == mark + 1 ? stack.pop() : Goals.and(stack.popArray(mark));
  }

  /** A goal in braces. The closing one is left as the current token. */
  Term openBlock() {
    in.expect(Token.OPEN_BRACE);
    Term goal = goal();
    in.require(Token.CLOSE_BRACE, "`,` or `}`");
    return goal;
  }

  private Term block() {
    Term goal = openBlock();
    in.next();
    return goal;
  }

  /** The goals after {@code :-} or a rule's {@code if}; there may be none. */
  List<Term> conditions() {
    int mark = stack.mark();
    while (!in.at(Token.CLOSE_BRACE) && !in.at(Token.CLOSE_PAREN) && !in.at(Token.SEMICOLON)) {
      conjunct(false);
      if (!in.accept(Token.COMMA)) {
        break;
      }
    }
    return stack.popList(mark);
  }

  /**
   * Pushes the goals of one conjunct. A parenthesis may open a goal or a type, so right after one
   * this may find only a type.
   *
   * @return whether it pushed a type rather than goals
   */
  private boolean conjunct(boolean typeWillDo) {
    nesting.enter(in.start);
    boolean isType = false;
    if (!compound() && !builtIns.atom(true)) {
      int offset = in.start;
      if (!startsArg()) {
        throw in.expected("a goal");
      }
      Term left = in.at(Token.OPEN_PAREN) ? parenthesized() : types.arg();
      if (left.sort() == Sort.GOAL) {
        stack.push(left);
      } else if (in.accept(Token.EQUALS)) {
        stack.push(equation(left, offset));
      } else if (typeWillDo && !in.at(Token.COLON)) {
        stack.push(types.requireType(left, offset));
        isType = true;
      } else {
        in.expect(Token.COLON, "`:` or `=`");
        bounds.sum(subject(left, offset));
      }
    }
    nesting.leave();
    return isType;
  }

  private boolean startsArg() {
    return switch (in.token) {
      case NAME, RESERVED, LIFETIME, INTEGER, LESS, OPEN_PAREN, OPEN_BRACKET -> true;
      case AMPERSAND, STAR, BANG -> true;
      default -> false;
    };
  }

  /** A goal or a type. */
  private Term parenthesized() {
    int open = in.start;
    in.next();
    if (in.accept(Token.CLOSE_PAREN)) {
      return Types.UNIT;
    }
    if ((in.at("Reveal") || in.at("Compatible")) && opensType(open)) {
      return types.restOfParenthesized(types.arg());
    }
    int mark = stack.mark();
    if (conjunct(true)) {
      return types.restOfParenthesized(stack.pop());
    }
    while (in.accept(Token.COMMA)) {
      conjunct(false);
    }
    in.expect(Token.CLOSE_PAREN, "`,` or `)`");
    return conjunction(mark);
  }

  /** Looks past the parenthesis's partner, and notes the same of those inside. Takes no token. */
  private boolean opensType(int open) {
    int start = in.start;
    ArrayDeque<Integer> unclosed = new ArrayDeque<>();
    if (!typeOpeners.containsKey(open)) {
      unclosed.push(open);
    }
    while (!unclosed.isEmpty()) {
      boolean closes = in.at(Token.CLOSE_PAREN) || in.at(Token.END);
      if (in.at(Token.OPEN_PAREN)) {
        unclosed.push(in.start);
      }
      in.next();
      if (closes) {
        typeOpeners.put(unclosed.pop(), in.at(Token.COLON) || in.at(Token.EQUALS));
      }
    }
    in.seek(start);
    return typeOpeners.getOrDefault(open, false);
  }

  private Term equation(Term left, int offset) {
    Term right = types.arg();
    if (!TypeParser.sameKind(left, right)) {
      String sides =
          TypeParser.describe(left.sort()) + " with " + TypeParser.describe(right.sort());
      errors.name(offset, "cannot equate " + sides);
    }
    return Goals.equal(left, right);
  }

  private Term subject(Term left, int offset) {
    return left.sort() == Sort.LIFETIME ? left : types.requireType(left, offset);
  }

  /** Pushes a goal that has a block, if one is here. */
  private boolean compound() {
    int outer = scope.size();
    int offset = in.start;
    if (in.at(Token.RESERVED) && (in.at("forall") || in.at("exists"))) {
      boolean universal = in.at("forall");
      in.next();
      List<Term> params = quantifierParams();
      stack.push(universal ? Goals.forall(params, block()) : Goals.exists(params, block()));
    } else if (in.accept("if")) {
      stack.push(Goals.assuming(hypotheses(), block()));
    } else if (!in.at(Token.NAME) || in.peek() != '{') {
      return false;
    } else if (in.accept("not")) {
      stack.push(Goals.not(block()));
    } else if (in.accept("compatible")) {
      // No source can spell this word, but it keeps the downstream type's number in use.
      int number = scope.declare(new Word(""), Sort.TYPE, offset).number();
      stack.push(Goals.compatible(block(), number));
    } else {
      throw in.expected("a goal", Suggestions.closest(in.word.text, List.of("not", "compatible")));
    }
    scope.shrinkTo(outer);
    return true;
  }

  private List<Term> quantifierParams() {
    if (!in.at(Token.LESS)) {
      throw in.expected("`<`");
    }
    return plainParams("; write `forall<T> { if (T: Trait) { ... } }` or `exists<T> { T: Trait }`");
  }

  private List<Term> hypotheses() {
    in.expect(Token.OPEN_PAREN);
    int mark = stack.mark();
    for (boolean more = !in.accept(Token.CLOSE_PAREN);
        more;
        more = in.continues(Token.SEMICOLON, Token.CLOSE_PAREN)) {
      if (in.accept("forall")) {
        int outer = scope.size();
        int first = stack.mark();
        List<Term> params = quantifierParams();
        in.expect(Token.OPEN_BRACE);
        clause();
        in.expect(Token.CLOSE_BRACE);
        bounds.quantify(params, first);
        scope.shrinkTo(outer);
      } else {
        clause();
      }
    }
    return stack.popList(mark);
  }

  private void clause() {
    int mark = stack.mark();
    heads();
    if (in.accept(Token.IMPLIED_BY)) {
      List<Term> conditions = conditions();
      for (int i = mark; i < stack.mark(); i++) {
        stack.set(i, Goals.clause(stack.get(i), conditions));
      }
    }
  }

  /** Pushes the atoms that a clause proves: {@code T: Trait<X = U>} has two. */
  void heads() {
    int offset = in.start;
    int mark = stack.mark();
    if (!builtIns.atom(false)) {
      predicate();
    }
    for (int i = mark; i < stack.mark(); i++) {
      if (stack.get(i).kind() == Kind.FORALL) {
        throw Refusal.syntax(offset, "write the quantifier outside: `forall<'a> { T: Trait<'a> }`");
      }
    }
  }

  private void predicate() {
    int offset = in.start;
    Term left = types.arg();
    in.expect(Token.COLON);
    bounds.sum(subject(left, offset));
  }

  /** Pushes the where-clauses of an item that are written in its parameter list. */
  void inlineBounds(Params params) {
    if (params.bounded().isEmpty()) {
      return;
    }
    int resume = in.start;
    for (Bounded bounded : params.bounded()) {
      in.seek(bounded.colon() + 1);
      bounds.sum(bounded.param());
      if (!in.at(Token.COMMA) && !in.at(Token.GREATER)) {
        throw in.expected("`+`, `,` or `>`");
      }
    }
    in.seek(resume);
  }

  /** Pushes the clauses after {@code where}, if it is here. */
  void whereClauses() {
    boolean more = in.accept("where");
    while (more && startsArg()) {
      int outer = scope.size();
      int mark = stack.mark();
      List<Term> params =
          in.at("forall") || atRustQuantifier() ? bounds.quantifier() : List.empty();
      if (in.at("AliasEq") && in.peek() == '(') {
        builtIns.atom(false);
      } else {
        predicate();
      }
      bounds.quantify(params, mark);
      scope.shrinkTo(outer);
      more = in.accept(Token.COMMA);
    }
  }

  /** Whether this is the {@code for<'a>} of a where-clause, not that of a fn pointer. */
  private boolean atRustQuantifier() {
    if (!in.at("for")) {
      return false;
    }
    int start = in.start;
    do {
      in.next();
    } while (in.at(Token.LESS) || in.at(Token.LIFETIME) || in.at(Token.COMMA));
    in.accept(Token.GREATER);
    boolean pointer = in.at("fn") || in.at("unsafe") || in.at("extern");
    in.seek(start);
    return !pointer;
  }
}
