package dev.rondo.term;

import org.jspecify.annotations.Nullable;

/**
 * The name of an associated type. Its terms take the self type, the trait's arguments and then its
 * own.
 */
public final class AssocType extends Name {
  private final Trait trait;
  private final Symbol projection;
  private final Symbol rigid;
  private final Symbol aliasEq;
  private final Symbol normalize;

  /**
   * Makes a new name.
   *
   * @param params how many parameters it has besides those of the trait
   * @param key the host's own symbol for it
   */
  public AssocType(Trait trait, String name, int params, @Nullable Object key) {
    super(name, trait.arity() + params, key);
    this.trait = trait;
    projection = new Symbol(Kind.PROJECTION, Sort.TYPE, name, arity(), this);
    rigid = new Symbol(Kind.RIGID_PROJECTION, Sort.TYPE, name, arity(), this);
    aliasEq = new Symbol(Kind.ALIAS_EQ, Sort.GOAL, name, arity() + 1, this);
    normalize = new Symbol(Kind.NORMALIZE, Sort.GOAL, name, arity() + 1, this);
  }

  /** The trait that declares it. */
  public Trait trait() {
    return trait;
  }

  /** The projection {@code <args[0] as Trait<..>>::Name<..>}. */
  public Term of(Term... args) {
    return projection.apply(args);
  }

  /** The constructor of the projection's rigid form. */
  public Symbol rigid() {
    return rigid;
  }

  /** The predicate that equates the projection with a type. */
  public Symbol aliasEq() {
    return aliasEq;
  }

  /** The predicate of {@code Normalize(projection -> type)}. */
  public Symbol normalize() {
    return normalize;
  }
}
