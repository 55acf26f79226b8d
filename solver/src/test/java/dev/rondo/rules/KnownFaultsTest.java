package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;

import dev.rondo.Limits;
import io.vavr.collection.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** One test for each kind of fault that users have met in other trait solvers. */
class KnownFaultsTest {
  /** Small enough that a search which explodes ends at once. */
  private static final Limits SMALL = new Limits(1024, 10_000, 64);

  /** {@code T: Boom} asks twice as many goals at every level, and never ends. */
  private static final String BOOM =
      """
      struct Up<T> {} struct Down<T> {} trait Boom {}
      impl<T> Boom for T where Up<T>: Boom {}
      impl<T> Boom for T where Down<T>: Boom {}
      """;

  @Test
  void aProofIsFoundBesideAnExplosion() {
    check(
        SMALL,
        BOOM
            + """
            trait Fine {} trait Either {} impl Fine for u8 {}
            impl<T> Either for T where T: Boom {}
            impl<T> Either for T where T: Fine {}

            u8: Either => yes
            u16: Either => maybe(work)
            u16: Boom, u16: Fine => no
            u16: Fine, u16: Boom => no
            """);
  }

  @Test
  void aLongProofSurvivesAnExplosionAtEveryStep() {
    check(
        SMALL,
        BOOM
            + """
            trait Peel {} impl Peel for u8 {}
            impl<T> Peel for (T,) where Up<T>: Boom {}
            impl<T> Peel for (T,) where T: Peel {}
            """
            + nest("(", 120, "u8", ",)")
            + ": Peel => yes");
  }

  @Test
  void anOverflowLeavesNoMarkOnTheFiniteGoalsBeneathIt() {
    check(
        SMALL,
        """
        struct Up<T> {} struct Down<T> {} trait Neat {} trait Fan {} impl Neat for u8 {}
        impl<T> Neat for Up<T> where T: Neat {} impl<T> Neat for Down<T> where T: Neat {}
        impl<T> Fan for T where T: Neat, Up<T>: Fan, Down<T>: Fan {}

        u8: Fan => maybe(work)
        u16: Fan => no
        """
            + lines(20, depth -> nest("Up<", depth, "Down<u8>", ">") + ": Neat => yes"));
  }

  @Test
  void aFailingConjunctDecidesBesideOneThatGrows() {
    check(
        """
        trait Swell {} trait Fine {} trait Both {} impl Fine for u8 {}
        impl<T> Swell for T where [T]: Swell {}
        impl<T> Both for T where T: Swell, T: Fine {}

        u16: Both => no
        u8: Both => maybe(size)
        """);
  }

  @Test
  void depthIsNoLimitWhetherColdOrWarm() {
    check(
        """
        trait Flat {} impl Flat for u8 {} impl<T> Flat for [T] where T: Flat {}
        """
            + lines(3, i -> nest("[", 900 - 300 * i, "u8", "]") + ": Flat => yes")
            + nest("[", 900, "u16", "]")
            + ": Flat => no");
  }

  @Test
  void aTypeThatTriplesCostsOnlyItsHeight() {
    check(
        """
        trait Fold<N> {} trait Forever {}
        impl<T> Fold<()> for T {}
        impl<T, N> Fold<[N]> for T where (T, T, T): Fold<N> {}
        impl<T> Forever for T where (T, T, T): Forever {}

        u8: Forever => maybe(size)
        """
            + ("u8: Fold<" + nest("[", 100, "()", "]") + "> => yes"));
  }

  @Test
  void projectionsAreSharedBetweenTheirUses() {
    check(
        """
        trait Ends { type L; type R; }
        impl Ends for u8 { type L = bool; type R = char; }
        impl<T, A, B> Ends for [T] where T: Ends<L = A>, T: Ends<R = B> { type L = B; type R = A; }
        """
            + ("exists<X> { " + nest("[", 61, "u8", "]") + ": Ends<L = X> } => yes: X = char"));
  }

  @Test
  void whatACycleAssumedIsDroppedWhenItFails() {
    int size = 60;
    IntFunction<String> member =
        i ->
            "struct M%d<T> { a: *const M%d<T>, b: *const M%d<T>, c: %s }"
                .formatted(i, (i + 1) % size, (i * 7 + 3) % size, i == 41 ? "T" : "u8");
    check(
        "#[auto] trait Safe {} impl !Safe for str {}\n"
            + lines(size, member)
            + lines(size, i -> "M" + i + "<str>: Safe => no")
            + lines(size, i -> "M" + i + "<u8>: Safe => yes"));
  }

  @Test
  void anInductiveOrMixedCycleProvesNothing() {
    check(
        """
        trait Hen {} trait Egg {} #[coinductive] trait Co {} trait Ind {} trait Gives<T> {}
        impl Hen for u8 where u8: Egg {} impl Egg for u8 where u8: Hen {}
        impl Co for u8 where u16: Co, u16: Ind {} impl Co for u16 where u8: Co {}
        impl<T> Ind for T where T: Co {} impl Co for u32 where u32: Co {}
        impl Gives<bool> for () where u8: Hen {} impl Gives<char> for () {}

        u8: Hen, u8: Egg => no
        if (u8: Egg) { u8: Hen } => yes
        u8: Co => no
        u16: Co => no
        u32: Ind => yes
        exists<T> { (): Gives<T> } => yes: T = char
        """);
  }

  @Test
  void aCycleThroughNegationIsUndecided() {
    check(
        """
        trait On {}
        forall<> { u8: On if not { u16: On } }
        forall<> { u16: On if not { u32: On } }
        forall<> { u32: On if not { u8: On } }
        forall<> { bool: On if not { char: On } }

        u8: On => maybe(ambiguous)
        u32: On => maybe(ambiguous)
        bool: On => yes
        """);
  }

  @Test
  void anAnswerThatKeepsExpandingIsNeverYes() {
    check(
        """
        #[coinductive] trait Deep {}
        impl<T> Deep for [T] where T: Deep {}

        exists<T> { T: Deep } => maybe(fixpoint): T = _0
        [[u8]]: Deep => no
        """);
  }

  @Test
  void endlessSolutionsAreNotListed() {
    IntFunction<String> wrapper =
        i ->
            "struct W#<T> {} impl<T> Dry for W#<T> where T: Dry {}".replace("#", "" + i)
                + " impl<T> Wet for W#<T> where T: Wet {}".replace("#", "" + i);
    check(
        lines(12, wrapper)
            + """
            trait Dry {} trait Wet {} impl Wet for u8 {}
            trait Only {} impl Only for W3<W9<u8>> {}

            exists<T> { W0<T>: Dry } => no
            exists<T> { W0<T>: Wet } => maybe(ambiguous): T = _0
            exists<T> { W0<T>: Wet, T: Only } => yes: T = W3<W9<u8>>
            exists<T> { T: Only, W0<T>: Wet } => yes: T = W3<W9<u8>>
            """);
  }

  @Test
  void anAssumptionBringsItsOwnBoundsAndBlursNothingElse() {
    check(
        """
        trait Root {} trait Leaf where Self: Root {} trait Via {} impl<T> Via for T where T: Root {}
        trait Store { type Key; type Part: Leaf; }
        impl<T> Store for T where T: Leaf { type Key = (); type Part = T; }

        forall<S> { if (S: Store) { <S as Store>::Part: Via } } => yes
        forall<S, Z> { if (S: Store; Z: Store) { S: Via } } => no
        forall<S, Z> { if (S: Store<Key = u8>; Z: Store) { exists<K> { S: Store<Key = K> } } } => yes: K = u8
        """);
  }

  private static String nest(String open, int depth, String core, String close) {
    return open.repeat(depth) + core + close.repeat(depth);
  }

  private static String lines(int count, IntFunction<String> line) {
    return List.range(0, count).map(line::apply).mkString("", "\n", "\n");
  }
}
