package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;

import org.junit.jupiter.api.Test;

/** Equality and subtyping as goals, with the outlives constraints that they leave. */
class SubtypingTest {
  @Test
  void varianceDirectsTheResidual() {
    check(
        """
        #[variance(Covariant)] struct Out<T> {} #[variance(Contravariant)] struct In<T> {}
        struct Both<T> {}

        forall<'a, 'b> { Subtype(Out<&'a u8>, Out<&'b u8>) } => yes where 'a: 'b
        forall<'a, 'b> { Subtype(In<&'a u8>, In<&'b u8>) } => yes where 'b: 'a
        forall<'a, 'b> { Subtype(Both<&'a u8>, Both<&'b u8>) } => yes where 'a: 'b, 'b: 'a
        forall<'a, 'b> { Subtype(*mut &'a u8, *mut &'b u8) } => yes where 'a: 'b, 'b: 'a
        forall<'a, 'b> { Subtype(fn(&'a u8), fn(&'b u8)) } => yes where 'b: 'a
        Subtype(Out<u8>, Out<u16>) => no
        """);
  }

  @Test
  void higherRankedTypesAreInstantiated() {
    check(
        """
        forall<'x> { Subtype(for<'a> fn(&'a u8), fn(&'x u8)) } => yes
        forall<'x> { Subtype(fn(&'x u8), for<'a> fn(&'a u8)) } => yes where 'any0: 'x
        for<'a, 'b> fn(&'a u8, &'b u8) = for<'b, 'a> fn(&'a u8, &'b u8) => yes
        fn() = unsafe fn() => no
        """);
  }

  @Test
  void unknownsWaitForAShapeAndKeepToTheirUniverse() {
    check(
        """
        exists<T, U> { Subtype(T, U) } => maybe(ambiguous): T = _0, U = _1
        exists<T, U> { Subtype(T, U), U = u8 } => yes: T = u8, U = u8
        exists<T> { T = [T] } => no
        exists<T> { forall<P> { T = [P] } } => no
        exists<T, int I> { T = I, T = f32 } => no
        """);
  }
}
