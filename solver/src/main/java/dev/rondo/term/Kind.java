package dev.rondo.term;

import java.util.EnumSet;

/** The shapes that a {@link Term} can have. Each constant lists the term's arguments, if any. */
public enum Kind {
  /** A parameter of a declaration or a quantifier; its number is its position. */
  PARAM,
  /** An inference variable. */
  VARIABLE,
  /** What a {@code forall} variable becomes during a proof; its number is its universe. */
  PLACEHOLDER,
  /** A variable of an enclosing {@link #BINDER}. */
  BOUND,
  /** A constant; its number is its unsigned value. */
  CONST,
  /** The lifetime {@code 'static}. */
  STATIC,
  /** The lifetime {@code 'erased}. */
  ERASED,
  /** In a residual constraint, a variable for all values of which the constraint must hold. */
  ARBITRARY,

  /** A struct, enum, fn item, closure, coroutine or extern type: its arguments. */
  NOMINAL,
  /** {@code bool}, {@code char} or a number type. */
  SCALAR,
  /** {@code str}. */
  STR,
  /** {@code !}. */
  NEVER,
  /** The elements. */
  TUPLE,
  /** The element. */
  SLICE,
  /** The element and the length. */
  ARRAY,
  /** The lifetime and the referent. */
  REF,
  /** The lifetime and the referent. */
  REF_MUT,
  /** The pointee. */
  PTR_CONST,
  /** The pointee. */
  PTR_MUT,
  /** The parameter types, then the result. Its symbol's owner is a {@link FnQualifiers}. */
  FN_POINTER,
  /** The lifetime, then the bounds: atoms about {@link #DYN_SELF}, some under a binder. */
  DYN,
  /** The self type of a {@link #DYN} bound. */
  DYN_SELF,
  /** A higher-ranked fn pointer or {@link #DYN} bound: the body. */
  BINDER,
  /** An associated type yet to be normalized: the self type, the trait's arguments, its own. */
  PROJECTION,
  /** "Whatever this projection is", equal only to itself. */
  RIGID_PROJECTION,
  /** An opaque type, which equals its rigid form and, when revealed, its hidden type. */
  OPAQUE,
  /** An opaque type seen from outside, equal only to itself. */
  RIGID_OPAQUE,

  /** {@code T: Trait<A>}: the self type, then the trait's arguments. */
  IMPLEMENTED,
  /** {@code FromEnv(T: Trait<A>)}. */
  FROM_ENV,
  /** {@code WellFormed(T: Trait<A>)}. */
  WELL_FORMED,
  /** {@code LocalImplAllowed(T: Trait<A>)}. */
  LOCAL_IMPL_ALLOWED,
  /** {@code ObjectSafe(Trait)}. */
  OBJECT_SAFE,
  /** An alias equals a type: the alias's arguments, then the type. */
  ALIAS_EQ,
  /** An impl gives a projection a value: the projection's arguments, then the value. */
  NORMALIZE,
  /** {@code WellFormed(T)}. */
  TYPE_WELL_FORMED,
  /** {@code FromEnv(T)}. */
  TYPE_FROM_ENV,
  /** {@code IsLocal(T)}. */
  IS_LOCAL,
  /** {@code IsUpstream(T)}. */
  IS_UPSTREAM,
  /** {@code IsFullyVisible(T)}. */
  IS_FULLY_VISIBLE,
  /** {@code DownstreamType(T)}. */
  DOWNSTREAM_TYPE,
  /** {@code Compatible}. */
  COMPATIBLE,
  /** {@code Reveal}. */
  REVEAL,

  /** The conjuncts; with none, the goal that always holds. */
  AND,
  /** The parameters, then the goal or clause. */
  FORALL,
  /** The parameters, then the goal. */
  EXISTS,
  /** An {@link #AND} of hypotheses, then the goal. */
  IMPLIES,
  /** The negated goal. */
  NOT,
  /** The two sides. */
  EQUAL,
  /** The subtype and the supertype. */
  SUBTYPE,
  /** The type or lifetime that outlives, and the lifetime that it outlives. */
  OUTLIVES,
  /** The goal whose answer is always {@code maybe(ambiguous)}. */
  AMBIGUOUS,
  /** The goal whose answer is always {@code maybe(size)}. */
  OVERSIZED,
  /** The head, then the conditions. */
  CLAUSE;

  static {
    EnumSet.range(IMPLEMENTED, REVEAL).forEach(kind -> kind.atom = true);
  }

  @SuppressWarnings("ImmutableEnumChecker") // It is set once, above.
  private boolean atom;

  /** Whether a term of this kind is a type that is compared by what it normalizes to. */
  public boolean isAlias() {
    return this == PROJECTION || this == OPAQUE;
  }

  /** Whether a goal of this kind is proved by clauses. */
  public boolean isAtom() {
    return atom;
  }
}
