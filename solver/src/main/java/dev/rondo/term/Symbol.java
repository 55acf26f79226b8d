package dev.rondo.term;

import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The head of a {@link Term}: a type constructor, a predicate or a connective. */
public final class Symbol extends Part implements Comparable<Symbol> {
  static final int VARIADIC = -1;
  private static final Variance[] ALL_INVARIANT = {};
  private static final AtomicLong CREATED = new AtomicLong();

  final Kind kind;
  final Sort sort;
  final int hash;
  final int flags;
  private final String name;
  private final int arity;
  private final @Nullable Object owner;
  private final Variance[] variances;

  /** Its kind and the start of its name. Where two of these differ, they give the order. */
  private final long orderKey;

  private final long serial = CREATED.getAndIncrement();

  Symbol(Kind kind, Sort sort, String name, int arity, @Nullable Object owner, Variance... of) {
    super(owner instanceof Name ? nextStamp() : 0);
    this.kind = kind;
    this.sort = sort;
    this.name = name;
    this.arity = arity;
    this.owner = owner;
    this.variances = of.length == 0 ? ALL_INVARIANT : of;
    this.hash = Hashing.finish(Hashing.add(name.hashCode(), kind.ordinal() * 8 + sort.ordinal()));
    this.flags = Term.flagsOf(kind, sort);
    this.orderKey = orderKeyOf(kind, name);
  }

  /** A byte for each character, up to the first that does not fit one. */
  private static long orderKeyOf(Kind kind, String name) {
    long key = kind.ordinal();
    int last = 0;
    for (int i = 0; i < Long.BYTES - 1; i++) {
      last = last == 0xFF ? last : i < name.length() ? Math.min(name.charAt(i), 0xFF) : 0;
      key = key << Byte.SIZE | last;
    }
    return key;
  }

  static Symbol builtIn(Kind kind, Sort sort, String name, int arity, Variance... variances) {
    return new Symbol(kind, sort, name, arity, null, variances);
  }

  /** The shape of the terms that this symbol heads. */
  public Kind kind() {
    return kind;
  }

  /** As {@link Term#stamp} for the symbol of a {@link Name}, and 0 for any other. */
  public int stamp() {
    return stamp;
  }

  /** The name as it is written in source. */
  public String name() {
    return name;
  }

  /**
   * The {@link Trait}, {@link AssocType}, {@link TypeName} or {@link FnQualifiers} that this symbol
   * belongs to, or null for any other.
   */
  public @Nullable Object owner() {
    return owner;
  }

  /**
   * This symbol applied to arguments.
   *
   * @throws IllegalArgumentException if their number is wrong
   */
  public Term apply(Term... args) {
    int count = args.length;
    requireArity(count);
    if (count == 0) {
      return Interner.leaf(this, 0, 0);
    }
    Object between =
        count > 3
            ? Arrays.copyOfRange(args, 1, count - 1)
            : count == 3 ? Objects.requireNonNull(args[1]) : null;
    return Interner.compound(
        this, args[0], between, count > 1 ? Objects.requireNonNull(args[count - 1]) : null);
  }

  /** {@link #apply(Term...)}, without making an array. */
  public Term apply(Term only) {
    requireArity(1);
    return Interner.compound(this, only, null, null);
  }

  /** {@link #apply(Term...)}, without making an array. */
  public Term apply(Term first, Term second) {
    requireArity(2);
    return Interner.compound(this, first, null, Objects.requireNonNull(second));
  }

  private void requireArity(int count) {
    if (arity != count && arity != VARIADIC) {
      throw new IllegalArgumentException(
          "`" + name + "` takes " + arity + " arguments, not " + count);
    }
  }

  Variance variance(int position, int argumentCount) {
    if (kind == Kind.FN_POINTER) {
      return position == argumentCount - 1 ? Variance.COVARIANT : Variance.CONTRAVARIANT;
    }
    return position < variances.length ? variances[position] : Variance.INVARIANT;
  }

  /** Orders by kind and name. Only distinct declarations with one name are ordered by age. */
  @Override
  public int compareTo(Symbol other) {
    return orderKey != other.orderKey
        ? Long.compare(orderKey, other.orderKey)
        : compareInFull(other);
  }

  private int compareInFull(Symbol other) {
    int order = name.compareTo(other.name);
    if (order == 0) {
      order = Integer.compare(arity, other.arity);
    }
    if (order == 0) {
      order = sort.compareTo(other.sort);
    }
    if (order == 0 && owner instanceof AssocType mine && other.owner instanceof AssocType theirs) {
      order = mine.trait().name().compareTo(theirs.trait().name());
    }
    return order != 0 || kind == Kind.PARAM ? order : Long.compare(serial, other.serial);
  }

  /** A symbol equals only itself, except that parameters of one name and sort are alike. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (kind == Kind.PARAM && other instanceof Symbol symbol && compareTo(symbol) == 0);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return name;
  }
}
