package dev.rondo.infer;

import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.util.Arrays;

/**
 * A goal, or a clause's head or condition, as a symbol and its arguments. A search only ever takes
 * these apart, so they are not interned.
 *
 * <p>It always has three parts, so that handling one takes no array and no loop. A part that has no
 * argument is {@link Goals#TRUE}, which every walk leaves alone. Where more than one argument lies
 * between the first and the last, the middle part is their conjunction.
 */
public class Literal implements Comparable<Literal> {
  private static final Term ABSENT = Goals.TRUE;
  private static final Symbol EQUAL = Goals.equal(ABSENT, ABSENT).symbol();
  private static final int WIDE = 4;

  private final Symbol symbol;
  private final Term first;
  private final Term middle;
  private final Term last;

  /** Its arity, up to {@link #WIDE}. */
  private final byte width;

  private final byte contents;
  private final char size;

  private Literal(Symbol symbol, int arity, Term first, Term middle, Term last) {
    this.symbol = symbol;
    this.first = first;
    this.middle = middle;
    this.last = last;
    this.width = (byte) Math.min(arity, WIDE);
    this.contents = (byte) (first.contents() | middle.contents() | last.contents());
    this.size =
        (char) Math.min(sizeWith(first.size() + middle.size() + last.size()), Term.SATURATED);
  }

  /** Copies a literal. */
  protected Literal(Literal same) {
    this(same.symbol, same);
  }

  private Literal(Symbol symbol, Literal args) {
    this.symbol = symbol;
    this.first = args.first;
    this.middle = args.middle;
    this.last = args.last;
    this.width = args.width;
    this.contents = args.contents;
    this.size = args.size;
  }

  public static Literal of(Term goal) {
    return ofArgs(goal.symbol(), goal);
  }

  /** A symbol with the arguments of a term. */
  public static Literal ofArgs(Symbol symbol, Term holder) {
    int arity = holder.arity();
    return new Literal(
        symbol,
        arity,
        arity > 0 ? holder.arg(0) : ABSENT,
        arity > 2 ? span(holder, arity - 1) : ABSENT,
        arity > 1 ? holder.lastArg() : ABSENT);
  }

  public static Literal of(Symbol symbol, Term only) {
    return new Literal(symbol, 1, only, ABSENT, ABSENT);
  }

  public static Literal of(Symbol symbol, Term... args) {
    int arity = args.length;
    Term middle =
        arity > 3
            ? ABSENT.withArgs(Arrays.copyOfRange(args, 1, arity - 1))
            : arity == 3 ? args[1] : ABSENT;
    return new Literal(
        symbol, arity, arity > 0 ? args[0] : ABSENT, middle, arity > 1 ? args[arity - 1] : ABSENT);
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
    return new Literal(EQUAL, 2, left, ABSENT, right);
  }

  /** As {@link Goals#aliasEq}. */
  public static Literal aliasEq(Term alias, Term type) {
    int inputs = alias.arity();
    Symbol equation = Goals.equationOf(alias);
    return inputs == 0
        ? of(equation, type)
        : new Literal(
            equation, inputs + 1, alias.arg(0), inputs > 1 ? span(alias, inputs) : ABSENT, type);
  }

  /** A term's arguments from the second up to {@code end}, as a middle part. */
  private static Term span(Term holder, int end) {
    return end == 2
        ? holder.arg(1)
        : ABSENT.withArgs(Arrays.copyOfRange(holder.argArray(), 1, end));
  }

  /** Its parts, without what a subclass keeps alive. */
  public final Literal copy() {
    return new Literal(this);
  }

  /** One like it, with counterparts of its parts. */
  public final Literal with(Term otherFirst, Term otherMiddle, Term otherLast) {
    return new Literal(symbol, width, otherFirst, otherMiddle, otherLast);
  }

  /** Its arguments under another symbol. */
  public final Literal with(Symbol other) {
    return new Literal(other, this);
  }

  public final Symbol symbol() {
    return symbol;
  }

  public final Kind kind() {
    return symbol.kind();
  }

  public final Term first() {
    return first;
  }

  public final Term middle() {
    return middle;
  }

  /** The last of two or more arguments. */
  public final Term last() {
    return last;
  }

  public final int arity() {
    return width < WIDE ? width : middle.arity() + 2;
  }

  public final Term arg(int position) {
    if (position == 0 || position == arity() - 1) {
      return position == 0 ? first : last;
    }
    return width < WIDE ? middle : middle.arg(position - 1);
  }

  /** A fresh array of the arguments. */
  public final Term[] args() {
    Term[] args = new Term[arity()];
    for (int i = 0; i < args.length; i++) {
      args[i] = arg(i);
    }
    return args;
  }

  public final Term term() {
    return switch (width) {
      case 1 -> symbol.apply(first);
      case 2 -> symbol.apply(first, last);
      default -> symbol.apply(args());
    };
  }

  /** As {@link Term#has}, of any argument. */
  public final boolean has(int mask) {
    return (contents & mask) != 0;
  }

  /** Whether its last argument is no input, but the value of an alias. */
  public final boolean isEquation() {
    return kind() == Kind.ALIAS_EQ || kind() == Kind.NORMALIZE;
  }

  /** As {@link #has}, of the inputs. */
  public final boolean hasInput(int mask) {
    return has(mask) && (!isEquation() || (width > 1 && (first.has(mask) || middle.has(mask))));
  }

  /** Whether it is asked as a goal of its own, rather than solved or taken apart on the spot. */
  public final boolean isSubgoal() {
    return kind().isAtom() || kind() == Kind.NOT;
  }

  /** As {@link Term#size}. */
  public final int size() {
    return size;
  }

  /** Its size, if its three parts together were of this size. */
  final int sizeWith(int parts) {
    return parts + (width == WIDE ? 0 : width - 2);
  }

  /** As {@link Term#paramLimit}. */
  final int paramLimit() {
    return Math.max(first.paramLimit(), Math.max(middle.paramLimit(), last.paramLimit()));
  }

  public final boolean hasArgsOf(Literal other) {
    return first == other.first
        && last == other.last
        && middle == other.middle
        && width == other.width;
  }

  /** Orders as their terms do. */
  @Override
  public final int compareTo(Literal other) {
    int order = symbol == other.symbol ? 0 : symbol.compareTo(other.symbol);
    order = order != 0 ? order : arity() - other.arity();
    order = order != 0 ? order : first.compareTo(other.first);
    order = order != 0 ? order : middle.compareTo(other.middle);
    return order != 0 ? order : last.compareTo(other.last);
  }

  @Override
  public String toString() {
    return term().toString();
  }
}
