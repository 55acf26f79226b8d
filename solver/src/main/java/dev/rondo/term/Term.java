package dev.rondo.term;

import io.vavr.collection.List;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable type, lifetime, constant, goal or clause.
 *
 * <p>Terms are hash-consed: equal terms are the same object, in every thread and solver. Each
 * carries a summary of its parts, so that a walk can skip what it has no business in.
 */
public final class Term extends Part implements Comparable<Term> {
  /** For {@link #has}: an inference variable. */
  public static final int VARIABLES = 1;

  /** For {@link #has}: a parameter. */
  public static final int PARAMS = 2;

  /** For {@link #has}: a placeholder. */
  public static final int PLACEHOLDERS = 4;

  /** For {@link #has}: a lifetime of any kind. */
  public static final int LIFETIMES = 8;

  /** For {@link #has}: a projection or opaque type that is not in rigid form. */
  public static final int ALIASES = 16;

  /** For {@link #has}: a binder's variable. */
  public static final int BOUND = 32;

  /** For {@link #has}: a projection in rigid form. */
  public static final int RIGID_PROJECTIONS = 64;

  /** Heights, sizes, universes and parameter numbers stop growing here. */
  public static final int SATURATED = Character.MAX_VALUE;

  private static final Term[] NONE = {};

  /** It has a place for every byte, so that no index needs checking. */
  private static final Sort[] SORTS = Arrays.copyOf(Sort.values(), 256);

  private final Symbol symbol;

  /** Most terms have at most three arguments, which then need no array. */
  final @Nullable Term first;

  /** Null, the second of three arguments, or an array of all but the first and last of more. */
  final @Nullable Object between;

  /** Null unless there are at least two. */
  final @Nullable Term last;

  private final byte arity;
  private final int number;
  private final int hash;
  private final byte flags;

  /** Copies of the symbol's, which a walk would otherwise have to fetch for every node. */
  private final Kind kind;

  private final byte sort;
  private final char height;
  private final char size;
  private final char universe;
  private final char paramLimit;

  /** Makes a term without arguments. */
  Term(Symbol symbol, int number, int universe, int hash) {
    super(symbol.stamp);
    int paramLimit = symbol.kind == Kind.PARAM ? number + 1 : 0;
    if (universe > SATURATED || paramLimit > SATURATED) {
      throw new IllegalArgumentException("more than " + SATURATED + " variables are in scope");
    }
    this.symbol = symbol;
    this.first = null;
    this.between = null;
    this.last = null;
    this.arity = 0;
    this.number = number;
    this.hash = hash;
    this.flags = (byte) symbol.flags;
    this.kind = symbol.kind;
    this.sort = (byte) symbol.sort.ordinal();
    this.height = 1;
    this.size = 1;
    this.universe = (char) universe;
    this.paramLimit = (char) paramLimit;
  }

  /** Makes a term with arguments. */
  Term(Symbol symbol, Term first, @Nullable Object between, @Nullable Term last, int hash) {
    super(nextStamp());
    int count =
        last == null ? 1 : between == null ? 2 : between instanceof Term[] all ? all.length + 2 : 3;
    int flags = symbol.flags | first.flags;
    int tallest = first.height;
    int size = 1 + first.size;
    int universe = first.universe;
    int paramLimit = first.paramLimit;
    Term arg = last;
    for (int next = count - 3; arg != null; arg = inner(between, next--)) {
      flags |= arg.flags;
      tallest = Math.max(tallest, arg.height);
      size = Math.min(size + arg.size, SATURATED);
      universe = Math.max(universe, arg.universe);
      paramLimit = Math.max(paramLimit, arg.paramLimit);
    }
    this.symbol = symbol;
    this.first = first;
    this.between = between;
    this.last = last;
    this.arity = (byte) Math.min(count, Byte.MAX_VALUE);
    this.number = 0;
    this.hash = hash;
    this.flags = (byte) flags;
    this.kind = symbol.kind;
    this.sort = (byte) symbol.sort.ordinal();
    this.height = (char) Math.min(tallest + 1, SATURATED);
    this.size = (char) Math.min(size, SATURATED);
    this.universe = (char) universe;
    this.paramLimit = (char) paramLimit;
  }

  static int flagsOf(Kind kind, Sort sort) {
    int own =
        switch (kind) {
          case VARIABLE -> VARIABLES;
          case PARAM -> PARAMS;
          case PLACEHOLDER -> PLACEHOLDERS;
          case PROJECTION, OPAQUE -> ALIASES;
          case BOUND -> BOUND;
          case RIGID_PROJECTION -> RIGID_PROJECTIONS;
          default -> 0;
        };
    return sort == Sort.LIFETIME ? own | LIFETIMES : own;
  }

  static long tagOf(int number, int universe) {
    return (long) number << Integer.SIZE | universe;
  }

  /** The tag is a leaf's number and universe: see {@link #tagOf}. */
  boolean isMadeOf(
      Symbol head, long tag, @Nullable Term one, @Nullable Object inner, @Nullable Term end) {
    if (first != one || last != end) {
      return false;
    } else if (one == null) {
      return tagOf(number, universe) == tag && symbol.equals(head);
    }
    return symbol == head
        && (between == inner
            || (between instanceof Term[] mine
                && inner instanceof Term[] theirs
                && Arrays.equals(mine, theirs)));
  }

  /** The constructor, predicate or connective at the top. */
  public Symbol symbol() {
    return symbol;
  }

  /** The shape of this term. */
  public Kind kind() {
    return kind;
  }

  /** What this term stands for. */
  public Sort sort() {
    return SORTS[sort & 0xFF];
  }

  /** How many arguments there are. */
  public int arity() {
    return arity < Byte.MAX_VALUE ? arity : many().length + 2;
  }

  /** The argument at a position, from 0. */
  public Term arg(int position) {
    Term arg =
        position == 0 ? first : position == arity() - 1 ? last : inner(between, position - 1);
    if (arg == null) {
      throw new IndexOutOfBoundsException(position);
    }
    return arg;
  }

  /** The last argument: a quantifier's body, a function's result, an equation's value. */
  public Term lastArg() {
    return last != null ? last : arg(0);
  }

  /** The arguments. */
  public List<Term> args() {
    return List.of(argArray());
  }

  /** A fresh array of the arguments. */
  public Term[] argArray() {
    if (first == null || last == null) {
      return first == null ? NONE : new Term[] {first};
    } else if (between == null) {
      return new Term[] {first, last};
    } else if (between instanceof Term second) {
      return new Term[] {first, second, last};
    }
    Term[] all = new Term[arity()];
    all[0] = first;
    System.arraycopy(many(), 0, all, 1, all.length - 2);
    all[all.length - 1] = last;
    return all;
  }

  /** The same symbol applied to other arguments. */
  public Term withArgs(Term... others) {
    return symbol.apply(others);
  }

  /** The variance of the argument at a position. */
  public Variance variance(int position) {
    return symbol.variance(position, arity());
  }

  /** The number of a variable of any kind, or the value of a constant. */
  public int number() {
    return number;
  }

  /** Whether this term or a part of it is one of the things in {@code mask}. */
  public boolean has(int mask) {
    return (flags & mask) != 0;
  }

  /** The mask of all that it {@linkplain #has has}. */
  public int contents() {
    return flags;
  }

  /** The nodes on the longest path down; 1 for a term without arguments. */
  public int height() {
    return height;
  }

  /** The nodes of this term written out as a tree. */
  public int size() {
    return size;
  }

  /** The highest universe of any placeholder or inference variable in this term. */
  public int universe() {
    return universe;
  }

  /** One more than the highest number of any parameter in this term, bound or free. */
  public int paramLimit() {
    return paramLimit;
  }

  /**
   * About when it was made, on a clock that counts terms. Tables use it to keep together what is
   * used together. It differs from run to run, so no answer may depend on it.
   */
  public int stamp() {
    return stamp;
  }

  /** The time on the clock of {@link #stamp}. It wraps round, so only differences mean anything. */
  public static int clock() {
    return now();
  }

  /** The trait of a trait atom, or of a projection or an equation about one. */
  public Trait trait() {
    return symbol.owner() instanceof AssocType assoc ? assoc.trait() : owner(Trait.class);
  }

  /** The associated type of a projection, rigid or not, or of an equation about one. */
  public AssocType assocType() {
    return owner(AssocType.class);
  }

  /** The name of a nominal or opaque type. */
  public TypeName typeName() {
    return owner(TypeName.class);
  }

  /** The qualifiers of a fn pointer. */
  public FnQualifiers qualifiers() {
    return owner(FnQualifiers.class);
  }

  /** The body of a binder; any other term itself. */
  public Term underBinder() {
    return kind() == Kind.BINDER ? arg(0) : this;
  }

  /** One of the arguments between the first and the last; null if there is no such position. */
  private static @Nullable Term inner(@Nullable Object between, int position) {
    if (position < 0) {
      return null;
    }
    return between instanceof Term[] many ? many[position] : position == 0 ? (Term) between : null;
  }

  private Term[] many() {
    return (Term[]) Objects.requireNonNull(between);
  }

  private <T> T owner(Class<T> type) {
    if (!type.isInstance(symbol.owner())) {
      throw new IllegalStateException("`" + this + "` has no " + type.getSimpleName());
    }
    return type.cast(Objects.requireNonNull(symbol.owner()));
  }

  /** Orders by structure and names, so the same way in every run. */
  @Override
  public int compareTo(Term other) {
    Term left = this;
    Term right = other;
    while (left != right) {
      int order = left.symbol == right.symbol ? 0 : left.symbol.compareTo(right.symbol);
      if (order == 0) {
        order = Integer.compareUnsigned(left.number, right.number);
      }
      if (order == 0) {
        order = Integer.compare(left.arity(), right.arity());
      }
      if (order != 0 || left.arity() == 0) {
        return order != 0 ? order : Integer.compare(left.universe, right.universe);
      }
      int differing = 0;
      while (left.arg(differing) == right.arg(differing)) {
        differing++;
      }
      left = left.arg(differing);
      right = right.arg(differing);
    }
    return 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** This term in source syntax. */
  @Override
  public String toString() {
    return Printer.print(this);
  }
}
