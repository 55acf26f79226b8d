package dev.rondo.term;

import io.vavr.collection.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable type, lifetime, constant, goal or clause.
 *
 * <p>Terms are hash-consed: equal terms are the same object, in every thread and solver. Each
 * carries a summary of its parts, so that a walk can skip what it has no business in.
 */
public final class Term implements Comparable<Term> {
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

  private final Symbol symbol;
  private final Term[] args;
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
    this.args = copyOf(args);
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
    if (!symbol.equals(head) || number != ownNumber || args.length != parts.length) {
      return false;
    }
    for (int i = 0; i < parts.length; i++) {
      if (args[i] != parts[i]) {
        return false;
      }
    }
    return parts.length > 0 || universe == ownUniverse;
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
    return args.length;
  }

  /** The argument at a position, from 0. */
  public Term arg(int position) {
    return args[position];
  }

  /** The last argument: a quantifier's body, a function's result, an equation's value. */
  public Term lastArg() {
    return args[args.length - 1];
  }

  /** The arguments. */
  public List<Term> args() {
    return List.of(args);
  }

  /** A fresh array of the arguments. */
  public Term[] argArray() {
    return copyOf(args);
  }

  /** A clone calls into the JVM until its caller is compiled, and most terms have few arguments. */
  private static Term[] copyOf(Term[] terms) {
    return switch (terms.length) {
      case 0 -> NONE;
      case 1 -> new Term[] {terms[0]};
      case 2 -> new Term[] {terms[0], terms[1]};
      default -> terms.clone();
    };
  }

  /** The same symbol applied to other arguments. */
  public Term withArgs(Term... others) {
    return symbol.apply(others);
  }

  /** The variance of the argument at a position. */
  public Variance variance(int position) {
    return symbol.variance(position, args.length);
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
    return kind() == Kind.BINDER ? args[0] : this;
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
        order = Integer.compare(left.args.length, right.args.length);
      }
      if (order != 0 || left.args.length == 0) {
        return order != 0 ? order : Integer.compare(left.universe, right.universe);
      }
      int differing = 0;
      while (left.args[differing] == right.args[differing]) {
        differing++;
      }
      left = left.args[differing];
      right = right.args[differing];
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
