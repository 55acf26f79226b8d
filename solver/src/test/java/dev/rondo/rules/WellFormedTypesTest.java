package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;

import org.junit.jupiter.api.Test;

/** {@code WellFormed} of types. */
class WellFormedTypesTest {
  @Test
  void builtInTypesNeedWellFormedAndSizedParts() {
    check(
        """
        #[lang(sized)] trait Sized {} trait Key {} struct Set<K> where K: Key {} impl Key for u8 {}

        WellFormed((Set<u8>, [u8])), WellFormed(fn(Set<u16>)) => yes
        WellFormed(([u8], u8)) => no
        WellFormed([str; 1]) => no
        WellFormed(*const Set<u16>) => no
        forall<'a, T> { WellFormed(&'a T) } => yes where T: 'a
        exists<int I> { WellFormed(I) } => maybe(ambiguous): I = _0
        """);
  }

  @Test
  void aProjectionInsideATypeNeedsItsTrait() {
    check(
        """
        trait Step { type Next; } impl Step for u8 { type Next = u8; }

        WellFormed([<u8 as Step>::Next]) => yes
        WellFormed([<u16 as Step>::Next]) => no
        """);
  }
}
