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

  static final Term[] NONE = {};

  private static final Kind[] KINDS = Kind.values();
  private static final Sort[] SORTS = Sort.values();
  private static final int MOST_INLINE = 3;

  private final Symbol symbol;

  /** Most terms have at most three arguments, which then need no array. */
  private final @Nullable Term first;

  private final @Nullable Term last;

  /** The second of three arguments, or an array of all if there are more. */
  private final @Nullable Object between;

  private final byte arity;
  private final int number;
  private final int hash;
  private final byte flags;

  /** Copies of the symbol's, which a walk would otherwise have to fetch for every node. */
  private final byte kind;

  private final byte sort;
  private final char height;
  private final char size;
  private final char universe;
  private final char paramLimit;

  Term(Symbol symbol, int number, int ownUniverse, Term[] args, int hash) {
    super(args.length == 0 ? symbol.stamp : nextStamp());
    int flags = symbol.flags;
    int tallest = 0;
    int size = 1;
    int universe = ownUniverse;
    int paramLimit = symbol.kind == Kind.PARAM ? number + 1 : 0;
    for (Term arg : args) {
      flags |= arg.flags;
      tallest = Math.max(tallest, arg.height);
      size = Math.min(size + arg.size, SATURATED);
      universe = Math.max(universe, arg.universe);
      paramLimit = Math.max(paramLimit, arg.paramLimit);
    }
    if (universe > SATURATED || paramLimit > SATURATED) {
      throw new IllegalArgumentException("more than " + SATURATED + " variables are in scope");
    }
    this.symbol = symbol;
    this.first = args.length > 0 ? args[0] : null;
    this.last = args.length > 0 ? args[args.length - 1] : null;
    this.between = args.length > MOST_INLINE ? args.clone() : args.length > 2 ? args[1] : null;
    this.arity = (byte) Math.min(args.length, Byte.MAX_VALUE);
    this.number = number;
    this.hash = hash;
    this.flags = (byte) flags;
    this.kind = (byte) symbol.kind.ordinal();
    this.sort = (byte) symbol.sort.ordinal();
    this.height = (char) Math.min(tallest + 1, SATURATED);
    this.size = (char) size;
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

  boolean isMadeOf(Symbol head, int ownNumber, int ownUniverse, Term[] parts) {
    if ((symbol != head && !symbol.equals(head)) || arity() != parts.length) {
      return false;
    } else if (parts.length == 0) {
      return number == ownNumber && universe == ownUniverse;
    } else if (first != parts[0] || last != parts[parts.length - 1]) {
      return false;
    }
    return parts.length > MOST_INLINE
        ? Arrays.equals(all(), parts)
        : between == null || between == parts[1];
  }

  /** The constructor, predicate or connective at the top. */
  public Symbol symbol() {
    return symbol;
  }

  /** The shape of this term. */
  public Kind kind() {
    return KINDS[kind];
  }

  /** What this term stands for. */
  public Sort sort() {
    return SORTS[sort];
  }

  /** How many arguments there are. */
  public int arity() {
    return arity < Byte.MAX_VALUE ? arity : all().length;
  }

  /** The argument at a position, from 0. */
  public Term arg(int position) {
    Term arg = position == 0 ? first : position == arity() - 1 ? last : inner(position);
    if (arg == null) {
      throw new IndexOutOfBoundsException(position);
    }
    return arg;
  }

  /** The last argument: a quantifier's body, a function's result, an equation's value. */
  public Term lastArg() {
    return arg(arity() - 1);
  }

  /** The arguments. */
  public List<Term> args() {
    return List.of(argArray());
  }

  /** A fresh array of the arguments. */
  public Term[] argArray() {
    if (first == null) {
      return NONE;
    }
    return switch (arity) {
      case 1 -> new Term[] {first};
      case 2 -> new Term[] {first, arg(1)};
      case MOST_INLINE -> new Term[] {first, arg(1), arg(2)};
      default -> all().clone();
    };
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

  private @Nullable Term inner(int position) {
    return arity > MOST_INLINE ? all()[position] : position == 1 ? (Term) between : null;
  }

  private Term[] all() {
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
