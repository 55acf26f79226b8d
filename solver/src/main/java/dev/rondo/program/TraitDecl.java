package dev.rondo.program;

import dev.rondo.term.AssocType;
import dev.rondo.term.Term;
import dev.rondo.term.Trait;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import org.jspecify.annotations.Nullable;

/**
 * A trait.
 *
 * @param name its name
 * @param params {@code Self}, then the written parameters
 * @param where its where-clauses; a supertrait is one on {@code Self}
 * @param assocTypes its associated types, in order
 * @param flags its attributes
 * @param lang which of Rust's built-in traits it is, if any
 * @param span where it was written
 */
public record TraitDecl(
    Trait name,
    List<Term> params,
    List<Term> where,
    List<Assoc> assocTypes,
    Set<Flag> flags,
    @Nullable Lang lang,
    Span span)
    implements Declaration {

  /** The attributes of a trait. */
  public enum Flag {
    /** Holds for a type if it holds for the type's parts. Implies {@link #COINDUCTIVE}. */
    AUTO,
    /** Its impls may overlap. */
    MARKER,
    /** Declared in another crate. */
    UPSTREAM,
    /** Its crate promises to add no impls for existing types. */
    FUNDAMENTAL,
    /** Its impls are never tried for an unknown self type. */
    NON_ENUMERABLE,
    /** A cycle of such goals is a proof. */
    COINDUCTIVE,
    /** A type can be unsized to {@code dyn} of it. */
    OBJECT_SAFE
  }

  /**
   * An associated type.
   *
   * @param name its name
   * @param params the trait's parameters, then its own
   * @param bounds its bounds, as where-clauses whose self type is {@code name.of(params)}
   * @param where its own where-clauses
   * @param asyncOutput whether it has {@code #[lang(async_fn_once_output)]}
   */
  public record Assoc(
      AssocType name,
      List<Term> params,
      List<Term> bounds,
      List<Term> where,
      boolean asyncOutput) {}

  /** Starts the declaration of a trait, with its parameters besides {@link Params#SELF}. */
  public static TraitBuilder builder(Trait name, Term... params) {
    return new TraitBuilder(name, List.of(params));
  }

  /** Whether the trait has an attribute. */
  public boolean is(Flag flag) {
    return flags.contains(flag);
  }

  /**
   * The declaration of one of its associated types.
   *
   * @throws IllegalArgumentException if it has no such type
   */
  public Assoc assoc(AssocType assoc) {
    for (Assoc declared : assocTypes) {
      if (declared.name() == assoc) {
        return declared;
      }
    }
    throw new IllegalArgumentException("trait `" + name + "` does not declare `" + assoc + "`");
  }
}
