package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;

import org.junit.jupiter.api.Test;

/** Associated types and opaque types. */
class ProjectionsTest {
  @Test
  void projectionsNormalizeThroughImplsOrStayRigid() {
    check(
        """
        trait Step { type Next; } trait Done {} struct Two<A, B> {}
        impl Step for u8 { type Next = u16; } impl Step for u16 { type Next = u32; }
        impl Done for Two<u16, u32> {}

        exists<X> { <<u8 as Step>::Next as Step>::Next = X } => yes: X = u32
        Two<<u8 as Step>::Next, <u16 as Step>::Next>: Done => yes
        Two<<u8 as Step>::Next, <u8 as Step>::Next>: Done => no
        forall<T> { exists<X> { <T as Step>::Next = X } } => yes: X = <T as Step>::Next
        """);
  }

  @Test
  void anAssumedEquationIsNoNormalization() {
    check(
        """
        trait Step { type Next; }

        forall<T> { if (T: Step<Next = u8>) { exists<X> { <T as Step>::Next = X } } } => yes: X = u8
        forall<T> { if (T: Step<Next = u8>) { Normalize(<T as Step>::Next -> u8) } } => no
        """);
  }

  @Test
  void genericAssociatedTypesNeedTheirWhereClauses() {
    check(
        """
        trait Small {} trait Tag {} impl Small for u8 {}
        trait Pack { type Of<B>: Tag where B: Small; }
        impl Pack for () { type Of<B> = [B; 2]; }

        exists<X> { Normalize(<() as Pack>::Of<u8> -> X) } => yes: X = [u8; 2]
        exists<X> { Normalize(<() as Pack>::Of<u16> -> X) } => no
        forall<T> { <T as Pack>::Of<u8>: Tag } => yes
        forall<T> { <T as Pack>::Of<u16>: Tag } => no
        WellFormed(<() as Pack>::Of<u8>) => yes
        WellFormed(<() as Pack>::Of<u16>) => no
        WellFormed(<u8 as Pack>::Of<u8>) => no
        """);
  }

  @Test
  void aliasesUnderABinderWaitForItToOpen() {
    check(
        """
        trait View<'a> { type Of; } trait Call {}
        impl<'a> View<'a> for u8 { type Of = bool; }
        impl Call for fn(bool) {}

        for<'a> fn(<u8 as View<'a>>::Of): Call => yes
        for<'a> fn(<u16 as View<'a>>::Of): Call => no
        """);
  }

  @Test
  void opaqueTypesShowTheirBoundsAndHideTheRest() {
    check(
        """
        trait Root {} trait Seq where Self: Root { type Item; } trait Extra { type Out; } trait Small {}
        struct Row<T> {} impl<T> Extra for Row<T> { type Out = T; } impl Small for u8 {}
        opaque type Hid<T>: Seq<Item = T> where T: Small = Row<T>;

        Hid<u8>: Root => yes
        exists<X> { <Hid<u8> as Seq>::Item = X } => yes: X = u8
        Hid<u8>: Extra => no
        Hid<u8> = Row<u8> => no
        WellFormed(Hid<u8>) => yes
        WellFormed(Hid<u16>) => no
        """);
  }

  @Test
  void revealOpensGenericOpaqueTypesToo() {
    check(
        """
        trait Shown {} trait Extra { type Out; } struct Row<T> {}
        impl<T> Extra for Row<T> { type Out = T; }
        impl Extra for () { type Out = Hid<u8>; }
        opaque type Hid<T>: Shown = Row<T>;

        if (Reveal) { Hid<u8>: Extra, Hid<u8>: Shown, Hid<u8> = Row<u8> } => yes
        if (Reveal) { Hid<u8> = Row<u16> } => no
        if (Reveal) { exists<X> { <Hid<u8> as Extra>::Out = X } } => yes: X = u8
        if (Reveal) { <() as Extra>::Out: Extra } => yes
        <() as Extra>::Out: Shown => yes
        """);
  }

  @Test
  void traitsOfManyParametersBindAndNormalizeEach() {
    check(
        """
        struct Box<T> {} trait Id { type Same; } impl<T> Id for T { type Same = T; }
        trait Five<A, B, C, D> { type Out; }
        impl<A, B> Five<A, Box<B>, u8, A> for B { type Out = (A, <B as Id>::Same); }
        impl Five<u8, u8, u16, u8> for u8 { type Out = u16; }

        bool: Five<char, Box<bool>, u8, char> => yes
        bool: Five<char, Box<char>, u8, char> => no
        bool: Five<char, Box<<bool as Id>::Same>, <u8 as Id>::Same, char> => yes
        exists<X, Y> { bool: Five<X, Y, u8, char> } => yes: X = char, Y = Box<bool>
        exists<X> { u8: Five<u8, u8, X, u8> } => yes: X = u16
        exists<X> { bool: Five<char, Box<bool>, u8, char, Out = X> } => yes: X = (char, bool)
        forall<T> { if (T: Five<u8, T, T, u8>) { T: Five<u8, T, T, u8> } } => yes
        forall<T> { if (T: Five<u8, T, T, u8>) { T: Five<u8, T, u8, u8> } } => no
        """);
  }
}
