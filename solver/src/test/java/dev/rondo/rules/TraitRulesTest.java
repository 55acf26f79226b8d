package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;

import org.junit.jupiter.api.Test;

/** Impls, custom rules and floundering. */
class TraitRulesTest {
  @Test
  void implsProveTheirHeadersUnderTheirWhereClauses() {
    check(
        """
        trait Show {} struct Jar<T> {} struct Ink {} struct Mud {}
        impl Show for Ink {}
        impl !Show for Mud {}
        impl<T> Show for Jar<T> where T: Show {}

        Jar<Jar<Ink>>: Show => yes
        Jar<Mud>: Show => no
        forall<T> { Jar<T>: Show } => no
        exists<T> { Jar<T>: Show } => maybe(ambiguous): T = _0
        """);
  }

  @Test
  void implsAreToldApartByEveryArgument() {
    check(
        """
        trait Pick<A, const N> {} struct Key {}
        impl Pick<u8, 1> for Key {}
        impl Pick<u8, 2> for Key {}
        impl Pick<f32, 3> for Key {}
        impl<T> Pick<[T], 4> for T {}

        Key: Pick<u8, 3> => no
        exists<A> { Key: Pick<A, 4> } => yes: A = [Key]
        exists<float F, const N> { Key: Pick<F, N> } => yes: F = f32, N = 3
        exists<int I> { Key: Pick<I, 2> } => yes: I = u8
        """);
  }

  @Test
  void someTraitsAreNeverTriedForAnUnknownType() {
    check(
        """
        trait Open {} #[non_enumerable] trait Shut { type Out; } #[lang(drop)] trait Drop {}
        impl Open for u8 {} impl Shut for u8 { type Out = bool; } impl Drop for u8 {}

        exists<T> { T: Open } => yes: T = u8
        exists<T> { T: Shut } => maybe(ambiguous): T = _0
        exists<T> { T: Drop } => maybe(ambiguous): T = _0
        exists<T> { Normalize(<T as Shut>::Out -> bool) } => maybe(ambiguous): T = _0
        exists<int I> { I: Shut } => yes: I = u8
        """);
  }

  @Test
  void customRulesHoldAsWritten() {
    check(
        """
        trait Base {} trait Top where Self: Base {} trait Seen {} struct A {} struct B {}
        forall<T> { T: Seen if T: Base }
        forall<> { FromEnv(A: Top) }

        A: Seen => yes
        B: Seen => no
        if (B: Top) { A: Seen, B: Seen } => yes
        """);
  }

  @Test
  void traitReferencesAreWellFormedWithTheirWhereClauses() {
    check(
        """
        trait Low {} #[object_safe] trait High where Self: Low {}
        trait Ping where Self: Pong {} trait Pong where Self: Ping {}
        impl High for u8 {} impl Low for u8 {} impl High for u16 {}
        impl Ping for u8 {} impl Pong for u8 {}

        WellFormed(u8: High) => yes
        WellFormed(u16: High) => no
        WellFormed(u8: Ping) => yes
        ObjectSafe(High) => yes
        ObjectSafe(Low) => no
        """);
  }
}
