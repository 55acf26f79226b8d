package dev.rondo.term;

import org.jspecify.annotations.Nullable;

/** The name of a trait, and the atoms that speak of it. */
public final class Trait extends Name {
  private final Symbol implemented;
  private final Symbol fromEnv;
  private final Symbol wellFormed;
  private final Symbol localImplAllowed;
  private final Symbol objectSafe;

  /**
   * Makes a new name.
   *
   * @param params how many parameters the trait has besides {@code Self}
   * @param key the host's own symbol for it
   */
  public Trait(String name, int params, @Nullable Object key) {
    super(name, params + 1, key);
    implemented = new Symbol(Kind.IMPLEMENTED, Sort.GOAL, name, arity(), this);
    fromEnv = new Symbol(Kind.FROM_ENV, Sort.GOAL, name, arity(), this);
    wellFormed = new Symbol(Kind.WELL_FORMED, Sort.GOAL, name, arity(), this);
    localImplAllowed = new Symbol(Kind.LOCAL_IMPL_ALLOWED, Sort.GOAL, name, arity(), this);
    objectSafe = new Symbol(Kind.OBJECT_SAFE, Sort.GOAL, name, 0, this);
  }

  /** {@code args[0]: Trait<args[1], ...>}. */
  public Term of(Term... args) {
    return implemented.apply(args);
  }

  /** The predicate of {@code T: Trait}. */
  public Symbol implemented() {
    return implemented;
  }

  /** The predicate of {@code FromEnv(T: Trait)}. */
  public Symbol fromEnv() {
    return fromEnv;
  }

  /** The predicate of {@code WellFormed(T: Trait)}. */
  public Symbol wellFormed() {
    return wellFormed;
  }

  /** The predicate of {@code LocalImplAllowed(T: Trait)}. */
  public Symbol localImplAllowed() {
    return localImplAllowed;
  }

  /** The goal {@code ObjectSafe(Trait)}. */
  public Term objectSafe() {
    return objectSafe.apply();
  }
}
