package dev.rondo.fairness;

/**
 * What a generated program may use. Every program may have impls, rules, inductive cycles,
 * equalities and goals with unknowns.
 */
public enum Feature {
  /** {@code #[coinductive]} traits, and so coinductive and mixed cycles. */
  COINDUCTION,
  /** An auto trait, negative impls and recursive structs. */
  AUTO_TRAITS,
  /** Generic types, and so goals and answers that grow without end. */
  GROWTH,
  /** Impls that ask two larger goals for each goal. */
  EXPLOSIONS,
  /** Associated types, their bounds and {@code Normalize}. */
  PROJECTIONS,
  /** {@code forall}, {@code if} and supertraits. */
  HYPOTHESES,
  /** {@code not}. */
  NEGATION,
  /** References and outlives constraints. */
  LIFETIMES,
  /** {@code dyn} types. */
  DYN,
  /** Opaque types and {@code Reveal}. */
  OPAQUE_TYPES,
  /** Fn pointers, fn items, closures, coroutines and the traits that call them. */
  FUNCTIONS,
  /** The other {@code #[lang]} traits, with tuples, slices and raw pointers. */
  LANG_TRAITS,
  /** Arrays and const parameters. */
  CONSTS,
  /** Scalars, and {@code int} and {@code float} variables. */
  NUMBERS,
  /** {@code Subtype} and variance. */
  SUBTYPING,
  /** {@code WellFormed}. */
  WELL_FORMEDNESS,
  /** {@code compatible} and the locality predicates. */
  COHERENCE
}
