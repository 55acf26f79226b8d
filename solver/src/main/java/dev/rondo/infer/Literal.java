package dev.rondo.infer;

import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A clause's head or condition, as a symbol and its arguments. A search only ever takes these
 * apart, so one that a rule makes on the spot is never interned.
 */
public final class Literal implements Comparable<Literal> {
  private static final Symbol EQUAL = Goals.equal(Goals.TRUE, Goals.TRUE).symbol();

  private final Symbol symbol;
  private final Term[] args;
  private final int paramLimit;
  private final boolean subgoal;
  private @Nullable Term term;

  private Literal(Symbol symbol, Term[] args, int paramLimit, @Nullable Term term) {
    this.symbol = symbol;
    this.args = args;
    this.paramLimit = paramLimit;
    this.subgoal = symbol.kind().isAtom() || symbol.kind() == Kind.NOT;
    this.term = term;
  }

  public static Literal of(Term goal) {
    return new Literal(goal.symbol(), goal.argArray(), goal.paramLimit(), goal);
  }

  /** It keeps the array. */
  public static Literal of(Symbol symbol, Term... args) {
    int paramLimit = 0;
    for (Term arg : args) {
      paramLimit = Math.max(paramLimit, arg.paramLimit());
    }
    return new Literal(symbol, args, paramLimit, null);
  }

  public static Literal[] ofAll(Term[] goals) {
    Literal[] literals = new Literal[goals.length];
    for (int i = 0; i < goals.length; i++) {
      literals[i] = of(goals[i]);
    }
    return literals;
  }

  /** As {@link Goals#equal}. */
  public static Literal equal(Term left, Term right) {
    return of(EQUAL, left, right);
  }

  /** As {@link Goals#aliasEq}. */
  public static Literal aliasEq(Term alias, Term type) {
    return aliasEq(alias, alias.argArray(), type);
  }

  /** The same of the alias with other arguments. */
  static Literal aliasEq(Term alias, Term[] inputs, Term type) {
    Term[] args = new Term[inputs.length + 1];
    System.arraycopy(inputs, 0, args, 0, inputs.length);
    args[inputs.length] = type;
    return of(Goals.equationOf(alias), args);
  }

  public Symbol symbol() {
    return symbol;
  }

  /** Whether it is asked as a goal of its own, rather than solved or taken apart on the spot. */
  public boolean isSubgoal() {
    return subgoal;
  }

  /** The array is shared: do not change it. */
  public Term[] args() {
    return args;
  }

  /** As {@link Term#paramLimit}. */
  int paramLimit() {
    return paramLimit;
  }

  /** It as a term. Threads that race get the same one. */
  public Term term() {
    Term made = term;
    if (made == null) {
      made = symbol.apply(args);
      term = made;
    }
    return made;
  }

  /** Orders as their terms do. */
  @Override
  public int compareTo(Literal other) {
    int order = symbol == other.symbol ? 0 : symbol.compareTo(other.symbol);
    order = order != 0 ? order : args.length - other.args.length;
    return order != 0 ? order : Arrays.compare(args, other.args);
  }

  @Override
  public String toString() {
    return term().toString();
  }
}
