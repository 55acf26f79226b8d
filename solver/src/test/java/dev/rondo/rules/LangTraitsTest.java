package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;

import org.junit.jupiter.api.Test;

/** The built-in rules of {@code #[lang]} traits. */
class LangTraitsTest {
  @Test
  void sized() {
    check(
        """
        #[lang(sized)] trait Sized {} trait Tr {} extern type Far;
        struct Tail<T> { head: str, tail: T } struct Empty {} enum Any<T> { One(T) }

        (str, Tail<(Empty,)>): Sized => yes
        Any<str>: Sized, (): Sized, !: Sized, &'static str: Sized, for<'a> fn(&'a u8): Sized => yes
        Tail<(u8, [u8])>: Sized => no
        Far: Sized => no
        dyn Tr + 'static: Sized => no
        exists<float F> { F: Sized } => yes: F = _0
        """);
  }

  @Test
  void copyAndClone() {
    check(
        """
        #[lang(copy)] trait Copy {} #[lang(clone)] trait Clone {} impl Copy for u8 {}
        fn item(); closure hold<T>(&self,) { u8; T } struct Plain {}

        ([u8; 3], item, fn(str), hold<()>): Copy => yes
        hold<u16>: Copy => no
        [u8; 3]: Clone => no
        Plain: Copy => no
        &'static u8: Copy => no
        exists<int I> { (I, item): Clone } => yes: I = _0
        """);
  }

  @Test
  void callables() {
    check(
        """
        #[lang(fn_once)] trait Once<A> { type Out; } #[lang(fn_mut)] trait Mut<A> {}
        #[lang(fn)] trait Shared<A> {} trait Never {}
        fn twice<T>(x: T) -> (T, T) where T: Never; unsafe fn risky(); fn many(x: u8, rest: ...);
        closure eats(self, x: u8) {} closure edits(&mut self,) {} closure any<T>(&self, x: T) -> T {}

        exists<A, R> { twice<u8>: Once<A, Out = R> } => yes: A = (u8,), R = (u8, u8)
        risky: Once<()> => no
        many: Once<(u8,)> => no
        eats: Once<(u8,)>, edits: Mut<()> => yes
        eats: Mut<(u8,)> => no
        edits: Shared<()> => no
        any<u8>: Shared<(bool,)> => yes
        forall<'x> { for<'a> fn(&'a u8) -> &'a u8: Once<(&'x u8,), Out = &'x u8> } => yes
        exists<F> { Normalize(<F as Once<()>>::Out -> u8) } => maybe(ambiguous): F = _0
        """);
  }

  @Test
  void asyncCallables() {
    check(
        """
        #[lang(future)] trait Future { type Gives; } struct Soon<T> {}
        impl<T> Future for Soon<T> { type Gives = T; }
        #[lang(async_fn_once)] trait Once<A> { type Call; #[lang(async_fn_once_output)] type Out; }
        #[lang(async_fn_mut)] trait Mut<A> {} #[lang(async_fn)] trait Shared<A> {}
        closure edits(&mut self, x: u8) -> Soon<bool> {}

        edits: Mut<(u8,)> => yes
        edits: Shared<(u8,)> => no
        fn() -> u8: Once<()> => no
        exists<R> { Normalize(<edits as Once<(u8,)>>::Out -> R) } => yes: R = bool
        exists<R> { Normalize(<edits as Once<(u8,)>>::Call -> R) } => no
        """);
  }

  @Test
  void coroutinesTuplesAndFnPointers() {
    check(
        """
        #[lang(coroutine)] trait Co<R> { type Y; type Ret; }
        #[lang(tuple_trait)] trait Tuple {} #[lang(fn_ptr_trait)] trait FnPtr {} fn item();
        coroutine gen<T>[resume = T, yield = u8] -> [T; 1] { upvars [] witnesses [] }

        exists<R, A, B> { gen<char>: Co<R, Y = A>, gen<char>: Co<R, Ret = B> } => yes: R = char, A = u8, B = [char; 1]
        gen<char>: Co<u8> => no
        (): Tuple, (str, u8): Tuple, unsafe fn(): FnPtr, for<'a> fn(&'a u8): FnPtr => yes
        [u8; 2]: Tuple => no
        item: FnPtr => no
        """);
  }

  @Test
  void discriminants() {
    check(
        """
        #[lang(discriminant_kind)] trait Kind { type D; } opaque type Hid = u8;
        #[repr(i16)] enum Sized {} enum Plain {} struct Rec {}
        coroutine gen[resume = (), yield = ()] { upvars [] witnesses [] }

        Sized: Kind<D = i16>, Plain: Kind<D = isize>, Rec: Kind<D = isize> => yes
        gen: Kind<D = u32>, str: Kind<D = u8> => yes
        Sized: Kind<D = isize> => no
        forall<T> { T: Kind } => yes
        forall<T> { exists<D> { Normalize(<T as Kind>::D -> D) } } => no
        exists<D> { Normalize(<Hid as Kind>::D -> D) } => no
        """);
  }

  @Test
  void pointerMetadata() {
    check(
        """
        #[lang(pointee_trait)] trait Pointee { type M; } trait Tr {} extern type Far;
        struct Tail<T> { tail: T } enum Any<T> { One(T) }

        Tail<(u8, str)>: Pointee<M = usize>, Tail<u8>: Pointee<M = ()>, Any<str>: Pointee<M = ()> => yes
        exists<M> { Normalize(<Tail<dyn Tr + 'static> as Pointee>::M -> M) } => no
        exists<M> { Normalize(<Far as Pointee>::M -> M) } => no
        exists<T> { Normalize(<Tail<T> as Pointee>::M -> ()) } => maybe(ambiguous): T = _0
        """);
  }

  @Test
  void aLangTraitOfAnotherShapeHasOnlyItsImpls() {
    check(
        """
        #[lang(fn_once)] trait Once { type Out; } #[lang(sized)] trait Sized<T> {}
        impl Once for u8 {}

        u8: Once => yes
        fn(): Once => no
        u8: Sized<u8> => no
        WellFormed([str]) => yes
        """);
  }
}
