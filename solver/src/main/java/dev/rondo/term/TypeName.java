package dev.rondo.term;

import org.jspecify.annotations.Nullable;

/** The name of a struct, enum, fn item, closure, coroutine, extern type or opaque type. */
public final class TypeName extends Name {
  private final Symbol written;
  private final Symbol rigid;
  private final @Nullable Symbol aliasEq;

  private TypeName(Kind kind, String name, int params, @Nullable Object key, Variance[] variances) {
    super(name, params, key);
    boolean opaque = kind == Kind.OPAQUE;
    written = new Symbol(kind, Sort.TYPE, name, params, this, variances);
    rigid = opaque ? new Symbol(Kind.RIGID_OPAQUE, Sort.TYPE, name, params, this) : written;
    aliasEq = opaque ? new Symbol(Kind.ALIAS_EQ, Sort.GOAL, name, params + 1, this) : null;
  }

  /**
   * Makes the name of a type that is not opaque.
   *
   * @param key the host's own symbol for it
   * @param variances one for each parameter, or none if all are invariant
   */
  public static TypeName nominal(
      String name, int params, @Nullable Object key, Variance... variances) {
    if (variances.length != 0 && variances.length != params) {
      throw new IllegalArgumentException("`" + name + "` needs one variance for each parameter");
    }
    return new TypeName(Kind.NOMINAL, name, params, key, variances.clone());
  }

  /** Makes the name of an opaque type. */
  public static TypeName opaque(String name, int params, @Nullable Object key) {
    return new TypeName(Kind.OPAQUE, name, params, key, new Variance[0]);
  }

  /** The type {@code Name<args>}. */
  public Term of(Term... args) {
    return written.apply(args);
  }

  /** The constructor that goals see: for an opaque type, that of its rigid form. */
  public Symbol rigid() {
    return rigid;
  }

  /** The variance of the parameter at a position. */
  public Variance variance(int position) {
    return written.variance(position, arity());
  }

  /** The predicate that equates this opaque type with a type. */
  public Symbol aliasEq() {
    if (aliasEq == null) {
      throw new IllegalStateException("`" + this + "` is not an opaque type");
    }
    return aliasEq;
  }
}
