package dev.rondo.program;

import dev.rondo.term.FnQualifiers;
import dev.rondo.term.Term;
import dev.rondo.term.TypeName;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import org.jspecify.annotations.Nullable;

/** The declaration behind a {@link TypeName}. */
public sealed interface TypeDecl extends Declaration {
  /** Starts the declaration of a struct or an enum. */
  static TypeBuilder builder(TypeName name, Term... params) {
    return new TypeBuilder(name, List.of(params));
  }

  /** Its name. */
  TypeName name();

  /** Its parameters. */
  default List<Term> params() {
    return List.empty();
  }

  /** Its where-clauses. */
  default List<Term> where() {
    return List.empty();
  }

  /** The attributes of a struct or enum. */
  enum Flag {
    /** Declared in another crate. */
    UPSTREAM,
    /** Local, for coherence, when an argument is. */
    FUNDAMENTAL,
    /** Auto traits look at its type arguments rather than its fields. */
    PHANTOM_DATA,
    /** Has size 0 and alignment 1. */
    ONE_ZST,
    /** {@code #[repr(C)]}. */
    REPR_C,
    /** {@code #[repr(packed)]}. */
    REPR_PACKED
  }

  /** How a closure takes itself. */
  enum Receiver {
    /** {@code &self}. */
    SHARED,
    /** {@code &mut self}. */
    MUTABLE,
    /** {@code self}. */
    OWNED
  }

  /**
   * A struct or an enum.
   *
   * @param variants the field types of each variant; a struct has exactly one
   * @param reprInteger the type in {@code #[repr(..)]}, if any
   */
  record Adt(
      TypeName name,
      List<Term> params,
      List<Term> where,
      boolean isEnum,
      List<List<Term>> variants,
      Set<Flag> flags,
      @Nullable Term reprInteger,
      Span span)
      implements TypeDecl {

    /** Whether it has an attribute. */
    public boolean is(Flag flag) {
      return flags.contains(flag);
    }

    /** The field types of all variants. */
    public List<Term> fields() {
      return isEnum ? variants.flatMap(fields -> fields) : variants.head();
    }
  }

  /** A fn item. */
  record Fn(
      TypeName name,
      List<Term> params,
      List<Term> where,
      FnQualifiers qualifiers,
      List<Term> inputs,
      Term output,
      Span span)
      implements TypeDecl {}

  /** A closure. */
  record Closure(
      TypeName name,
      List<Term> params,
      Receiver receiver,
      List<Term> inputs,
      Term output,
      List<Term> captures,
      Span span)
      implements TypeDecl {}

  /**
   * A coroutine.
   *
   * @param witnessParams the {@code exists} lifetimes of the witnesses, numbered after {@code
   *     params}
   */
  record Coroutine(
      TypeName name,
      List<Term> params,
      boolean isStatic,
      Term resume,
      Term yields,
      Term output,
      List<Term> upvars,
      List<Term> witnessParams,
      List<Term> witnesses,
      Span span)
      implements TypeDecl {}

  /**
   * An opaque type.
   *
   * @param bounds its bounds, as where-clauses whose self type is {@code name.of(params)}
   */
  record Opaque(
      TypeName name, List<Term> params, List<Term> where, List<Term> bounds, Term hidden, Span span)
      implements TypeDecl {}

  /** An extern type, of which nothing is known. */
  record Extern(TypeName name, Span span) implements TypeDecl {}
}
