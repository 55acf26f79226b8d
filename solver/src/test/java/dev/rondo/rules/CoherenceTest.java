package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;

import org.junit.jupiter.api.Test;

/** Locality, and the impls that other crates could add. */
class CoherenceTest {
  @Test
  void fundamentalTypesTakeAfterTheirArguments() {
    check(
        """
        struct Mine {} #[upstream] struct Theirs<T> {} #[upstream] #[fundamental] struct Both<A, B> {}

        IsLocal(Both<u8, Mine>), IsUpstream(Both<u8, Theirs<Mine>>) => yes
        IsLocal(Theirs<Mine>) => no
        IsUpstream(Both<u8, Mine>) => no
        forall<D> { if (DownstreamType(D)) { DownstreamType(Both<u8, D>) } } => yes
        forall<D> { if (DownstreamType(D)) { DownstreamType(Theirs<D>) } } => no
        exists<T> { IsLocal(T) } => maybe(ambiguous): T = _0
        """);
  }

  @Test
  void scalarsAndTuplesAreUpstream() {
    check(
        """
        struct Mine {} #[upstream] trait From<T> {}

        IsUpstream(u8), IsUpstream((Mine, Mine)), IsFullyVisible((u8, Mine)) => yes
        IsLocal((Mine,)) => no
        LocalImplAllowed(u8: From<Mine>) => yes
        LocalImplAllowed(u8: From<u16>) => no
        forall<T> { LocalImplAllowed((T,): From<Mine>) } => no
        """);
  }

  @Test
  void compatibleAllowsForImplsYetToBeWritten() {
    check(
        """
        struct Mine {} #[upstream] struct Theirs {} trait Never {}
        #[upstream] trait Open<T> { type X; } #[upstream] #[fundamental] trait Shut {}
        #[upstream] trait Picky where Self: Shut {}

        Theirs: Open<u8> => no
        compatible { Theirs: Open<u8> } => maybe(ambiguous)
        compatible { Mine: Open<u8> } => no
        compatible { Theirs: Shut } => no
        compatible { u8: Open<()> } => maybe(ambiguous)
        compatible { u8: Never } => no
        compatible { Theirs: Picky } => no
        forall<D> { if (Compatible; DownstreamType(D)) { Mine: Open<D> } } => maybe(ambiguous)
        forall<D> { if (Compatible; DownstreamType(D)) { Normalize(<D as Open<u8>>::X -> u8) } } => maybe(ambiguous)
        compatible { Normalize(<Theirs as Open<u8>>::X -> u8) } => no
        """);
  }
}
