package dev.rondo.syntax;

import dev.rondo.syntax.Names.AssocEntry;
import dev.rondo.syntax.Names.TraitEntry;
import dev.rondo.term.Binders;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import dev.rondo.term.Types;
import io.vavr.collection.List;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Reads what follows a colon. A bound pushes its atoms; one with a name error pushes none. */
final class BoundParser extends Parser {
  /** {@code Name<args> = value} within a trait's arguments. */
  private record Equation(Word name, int offset, List<Term> args, Term value) {}

  private final TypeParser types;

  BoundParser(TypeParser types) {
    super(types);
    this.types = types;
  }

  /** Pushes the atoms of {@code A + forall<'a> B<'a> + 'b} about {@code subject}. */
  void sum(Term subject) {
    do {
      if (in.at(Token.LIFETIME) || subject.sort() == Sort.LIFETIME) {
        stack.push(Goals.outlives(subject, types.lifetime()));
      } else {
        quantifiedBound(subject);
      }
    } while (in.accept(Token.PLUS));
  }

  /** The bounds of an associated or opaque type, if it has any. */
  List<Term> declared(Term subject) {
    int mark = stack.mark();
    if (in.accept(Token.COLON) && (in.at(Token.NAME) || atQuantifier() || in.at(Token.LIFETIME))) {
      do {
        quantifiedBound(subject);
      } while (in.accept(Token.PLUS));
    }
    return stack.popList(mark);
  }

  private void quantifiedBound(Term subject) {
    int outer = scope.size();
    int mark = stack.mark();
    List<Term> params = quantifier();
    traitBound(subject);
    quantify(params, mark);
    scope.shrinkTo(outer);
  }

  /** Puts each atom above {@code mark} under {@code forall<params>}. */
  void quantify(List<Term> params, int mark) {
    for (int i = mark; i < stack.mark() && !params.isEmpty(); i++) {
      Term atom = stack.get(i);
      boolean merge = atom.kind() == Kind.FORALL;
      stack.set(
          i,
          merge
              ? Goals.forall(params.appendAll(atom.args().init()), atom.lastArg())
              : Goals.forall(params, atom));
    }
  }

  private boolean atQuantifier() {
    return in.at(Token.RESERVED) && (in.at("forall") || in.at("for"));
  }

  /**
   * The parameters of {@code forall<..>}, or of Rust's {@code for<..>}; none if neither is here.
   */
  List<Term> quantifier() {
    if (!atQuantifier()) {
      return List.empty();
    }
    in.next();
    if (!in.at(Token.LESS)) {
      throw in.expected("`<`");
    }
    return plainParams("");
  }

  Term dyn() {
    in.next();
    int mark = stack.mark();
    List<Trait> autoTraits = List.empty();
    boolean more = !in.accept(Token.PLUS);
    while (more) {
      int outer = scope.size();
      int first = stack.mark();
      List<Term> params = quantifier();
      TraitEntry trait = traitBound(Types.DYN_SELF);
      scope.shrinkTo(outer);
      if (trait != null && trait.auto() && trait.params().isEmpty()) {
        autoTraits = autoTraits.prepend(trait.name());
        stack.dropFrom(first);
      }
      for (int i = first; i < stack.mark() && !params.isEmpty(); i++) {
        stack.set(i, Binders.bind(params, stack.get(i)));
      }
      if (!in.accept(Token.PLUS)) {
        throw in.expected(
            "`+` and a lifetime", "; write `dyn Trait + 'a` or `dyn Trait + 'static`");
      }
      more = !in.at(Token.LIFETIME);
    }
    return Types.dyn(stack.popList(mark), autoTraits, types.lifetime());
  }

  /** Reads {@code Trait<A>} and pushes its arguments. Gives null after a name error. */
  @Nullable TraitEntry traitAndArgs() {
    int offset = in.start;
    TraitEntry trait = scope.trait(in.expectName("a trait"), offset);
    int mark = stack.mark();
    types.args();
    return trait != null && types.fits(trait.name(), trait.params(), mark, offset) ? trait : null;
  }

  /** Pushes the atoms of {@code Trait<A, X<B> = U>}. Gives null after a name error. */
  private @Nullable TraitEntry traitBound(Term subject) {
    int offset = in.start;
    TraitEntry trait = scope.trait(in.expectName("a trait"), offset);
    if (in.at(Token.OPEN_PAREN)) {
      throw Refusal.syntax(in.start, "write a trait's arguments as in `Fn<(A, B), Output = R>`");
    }
    int mark = stack.mark();
    stack.push(subject);
    List<Equation> equations = List.empty();
    if (in.accept(Token.LESS) && !in.accept(Token.GREATER)) {
      equations = argsAndEquations();
    }
    if (trait == null || !types.fits(trait.name(), trait.params(), mark + 1, offset)) {
      stack.dropFrom(mark);
      return null;
    }
    Term atom = trait.name().of(stack.popArray(mark));
    stack.push(atom);
    for (; !equations.isEmpty(); equations = equations.tail()) {
      pushEquation(trait, atom, equations.head());
    }
    return trait;
  }

  private List<Equation> argsAndEquations() {
    ArrayList<Equation> equations = new ArrayList<>();
    do {
      if (atEquation()) {
        int offset = in.start;
        Word name = in.expectName("an associated type");
        int mark = stack.mark();
        types.args();
        in.expect(Token.EQUALS);
        equations.add(new Equation(name, offset, stack.popList(mark), types.type()));
      } else if (equations.isEmpty()) {
        stack.push(types.arg());
      } else {
        throw in.expected("`Name = Type`", "; a trait's arguments come first");
      }
    } while (in.continues(Token.COMMA, Token.GREATER));
    return List.ofAll(equations);
  }

  private boolean atEquation() {
    if (!in.at(Token.NAME)) {
      return false;
    }
    char next = in.peek();
    return next == '=' || (next == '<' && in.equalsFollowsArgs());
  }

  private void pushEquation(TraitEntry trait, Term atom, Equation equation) {
    AssocEntry assoc = scope.assoc(trait, equation.name, equation.offset);
    int mark = stack.mark();
    for (Term arg : atom.argArray()) {
      stack.push(arg);
    }
    for (Term arg : equation.args) {
      stack.push(arg);
    }
    if (assoc != null
        && types.fits(assoc.name(), assoc.params(), mark + atom.arity(), equation.offset)) {
      stack.push(Goals.aliasEq(assoc.name().of(stack.popArray(mark)), equation.value));
    } else {
      stack.dropFrom(mark);
    }
  }
}
