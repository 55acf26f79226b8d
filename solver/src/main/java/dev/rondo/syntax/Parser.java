package dev.rondo.syntax;

import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** The state that the parsers of one text share, and the parameter lists that all of them read. */
abstract class Parser {
  /**
   * A parameter list. Bounds may use later parameters, so they are only noted on the way.
   *
   * @param bounded the parameters that have bounds
   */
  record Params(List<Term> terms, List<Bounded> bounded) {
    static final Params NONE = new Params(List.empty(), List.empty());
  }

  /** A parameter, and the offset of the colon before its bounds. */
  record Bounded(Term param, int colon) {}

  final Lexer in;
  final Errors errors;
  final Scope scope;
  final Nesting nesting;
  final TermStack stack;

  Parser(String text, Names names, Nesting nesting) {
    this.in = new Lexer(text);
    this.errors = new Errors();
    this.scope = new Scope(names, errors);
    this.nesting = nesting;
    this.stack = new TermStack();
  }

  Parser(Parser shared) {
    this.in = shared.in;
    this.errors = shared.errors;
    this.scope = shared.scope;
    this.nesting = shared.nesting;
    this.stack = shared.stack;
  }

  /** Forgets what the last item left behind, which may have been abandoned at any point. */
  final void reset() {
    scope.shrinkTo(0);
    stack.dropFrom(0);
    nesting.reset();
  }

  /** Reads a parameter list, if there is one, and brings it into scope. */
  final Params params() {
    if (!in.accept(Token.LESS) || in.accept(Token.GREATER)) {
      return Params.NONE;
    }
    int mark = stack.mark();
    ArrayList<Bounded> bounded = new ArrayList<>();
    do {
      Term param = param();
      stack.push(param);
      if (param.sort() == Sort.CONST && in.accept(Token.COLON)) {
        in.expect("usize");
      } else if (in.at(Token.COLON)) {
        bounded.add(new Bounded(param, in.start));
        skipBounds();
      }
    } while (in.continues(Token.COMMA, Token.GREATER));
    return new Params(stack.popList(mark), List.ofAll(bounded));
  }

  /** Reads the parameters of a quantifier or another place that has no where-clauses. */
  final List<Term> plainParams(String advice) {
    Params params = params();
    if (!params.bounded.isEmpty()) {
      throw Refusal.syntax(
          params.bounded.head().colon, "these parameters cannot have bounds" + advice);
    }
    return params.terms;
  }

  /** Reads the list after {@code for}, or after the {@code exists} of a coroutine. */
  final List<Term> lifetimeParams() {
    in.expect(Token.LESS);
    int mark = stack.mark();
    for (boolean more = !in.accept(Token.GREATER);
        more;
        more = in.continues(Token.COMMA, Token.GREATER)) {
      if (!in.at(Token.LIFETIME)) {
        throw in.expected("a lifetime");
      }
      stack.push(param());
    }
    return stack.popList(mark);
  }

  private Term param() {
    Sort sort = in.at(Token.LIFETIME) ? Sort.LIFETIME : sortKeyword();
    if (sort == null) {
      sort = Sort.TYPE;
    } else if (sort != Sort.LIFETIME) {
      in.next();
    }
    if (sort != Sort.LIFETIME && !in.at(Token.NAME)) {
      throw in.expected("a parameter");
    }
    Term param = scope.declare(in.word, sort, in.start);
    in.next();
    return param;
  }

  private @Nullable Sort sortKeyword() {
    return switch (in.word.text) {
      case "const" -> Sort.CONST;
      case "int" -> ",>:".indexOf(in.peek()) < 0 ? Sort.INTEGER : null;
      case "float" -> ",>:".indexOf(in.peek()) < 0 ? Sort.FLOAT : null;
      default -> null;
    };
  }

  private void skipBounds() {
    for (int depth = 0; ; in.next()) {
      switch (in.token) {
        case LESS, OPEN_PAREN, OPEN_BRACKET -> depth++;
        case GREATER, CLOSE_PAREN, CLOSE_BRACKET -> depth--;
        default -> {}
      }
      boolean last = depth < 0 || (depth == 0 && in.at(Token.COMMA));
      if (last || in.at(Token.OPEN_BRACE) || in.at(Token.END)) {
        return;
      }
    }
  }
}
