package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;

import org.junit.jupiter.api.Test;

/** The structural rule of auto traits. */
class AutoTraitsTest {
  @Test
  void theRuleLooksAtParts() {
    check(
        """
        #[auto] trait Safe {} struct Bad {} impl !Safe for Bad {} extern type Far;
        enum Either<A> { None, Some(A) } struct Unused<A> {} #[phantom_data] struct Ghost<'a, A> {}
        fn item<A>(x: Bad); closure hold<A>(self, x: Bad) { A }
        trait Tr { type X; } opaque type Hid<A> = A;

        (Either<u8>, Unused<Bad>, Ghost<'static, u8>, item<u8>, hold<u8>, Hid<u8>): Safe => yes
        (fn(Bad), for<'a> fn(&'a Bad), !, &'static str, *mut [u8]): Safe => yes
        Either<Bad>: Safe => no
        Ghost<'static, Bad>: Safe => no
        item<Bad>: Safe => no
        hold<Bad>: Safe => no
        Hid<Bad>: Safe => no
        &'static mut [Bad; 1]: Safe => no
        Far: Safe => no
        dyn Tr + 'static: Safe => no
        forall<T> { <T as Tr>::X: Safe } => no
        """);
  }

  @Test
  void aWrittenImplTurnsItOffForOneConstructor() {
    check(
        """
        #[auto] trait Safe {} trait Never {} struct Cell<T> {}
        impl Safe for Cell<u8> {} impl !Safe for (u8, u8) {} impl<T> !Safe for *mut T {}
        impl !Safe for fn() {} impl<T> Safe for T where T: Never {} impl !Safe for f32 {}

        Cell<u8>: Safe => yes
        Cell<u16>: Safe => no
        (bool, bool): Safe => no
        (*const u8, fn(), f64): Safe => yes
        *mut u8: Safe => no
        exists<int I> { I: Safe } => yes: I = _0
        exists<float F> { F: Safe } => maybe(ambiguous): F = _0
        """);
  }

  @Test
  void coroutinesHoldTheirUpvarsAndWitnesses() {
    check(
        """
        #[auto] trait Safe {} #[auto] #[lang(unpin)] trait Unpin {}
        struct Bad {} impl !Safe for Bad {} impl !Unpin for Bad {}
        coroutine moving<U, W>[resume = Bad, yield = Bad] { upvars [U] witnesses exists<'a> [&'a W] }
        coroutine static fixed[resume = (), yield = ()] { upvars [] witnesses [fixed] }

        moving<u8, u8>: Safe => yes
        moving<Bad, u8>: Safe => no
        moving<u8, Bad>: Safe => no
        fixed: Safe => yes
        moving<Bad, Bad>: Unpin => yes
        fixed: Unpin => no
        """);
  }
}
