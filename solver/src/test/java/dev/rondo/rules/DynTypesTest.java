package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;

import org.junit.jupiter.api.Test;

/** What a {@code dyn} type implements, and unsizing. */
class DynTypesTest {
  @Test
  void aDynTypeHasItsTraitsAndTheirSupertraits() {
    check(
        """
        trait Root<T> { type X; } trait Mid<T> where Self: Root<[T], X = T> {} trait Other {}
        trait Lend<'a> {} trait Always where forall<'a> Self: Lend<'a> {}
        trait Small {} impl Small for u8 {} trait Picky<T> where T: Small {}

        exists<A> { dyn Mid<u8> + 'static: Root<A> } => yes: A = [u8]
        exists<X> { Normalize(<dyn Mid<u8> + 'static as Root<[u8]>>::X -> X) } => yes: X = u8
        exists<X> { <dyn Root<u8, X = bool> + 'static as Root<u8>>::X = X } => yes: X = bool
        Normalize(<dyn Root<u8, X = bool> + 'static as Root<u8>>::X -> bool) => no
        dyn Mid<u8> + 'static: Other => no
        forall<'x> { dyn Always + 'static: Lend<'x> } => yes
        WellFormed(dyn Picky<u8> + 'static) => yes
        WellFormed(dyn Picky<u16> + 'static) => no
        """);
  }

  @Test
  void cyclicSupertraitsDoNotTakeItsTraitAway() {
    check(
        """
        trait Ping where Self: Pong {} trait Pong where Self: Ping {}
        trait Grow<T> where Self: Grow<[T]> {}

        dyn Ping + 'static: Ping, dyn Ping + 'static: Pong => yes
        dyn Grow<u8> + 'static: Grow<[[u8]]> => yes
        dyn Grow<u8> + 'static: Grow<u16> => maybe(size)
        """);
  }

  @Test
  void sizedTypesUnsize() {
    check(
        """
        #[lang(unsize)] trait Unsize<T> {} #[lang(sized)] trait Sized {}
        #[object_safe] trait Draw {} trait Closed {}
        impl Draw for u8 {} impl Draw for str {} impl Closed for u8 {}
        struct Tail<H, T> { head: H, tail: T } struct Both<T> { head: *const T, tail: T }

        forall<'a> { u8: Unsize<dyn Draw + 'a> } => yes where u8: 'a
        str: Unsize<dyn Draw + 'static> => no
        u8: Unsize<dyn Closed + 'static> => no
        exists<E> { Tail<u8, (u8, [bool; 2])>: Unsize<Tail<u8, (u8, [E])>> } => yes: E = bool
        Tail<u8, [u8; 2]>: Unsize<Tail<u16, [u8]>> => no
        Both<[u8; 2]>: Unsize<Both<[u8]>> => no
        exists<T> { [u8; 2]: Unsize<T> } => maybe(ambiguous): T = _0
        """);
  }

  @Test
  void dynTypesUpcast() {
    check(
        """
        #[lang(unsize)] trait Unsize<T> {} #[auto] trait Safe {} #[auto] trait Calm {}
        trait Root<T> {} trait Mid where Self: Root<u8>, Self: Root<u16>, Self: Safe {}
        trait Top where Self: Mid, Self: Root<u8> {} trait Seq { type X; }
        trait Lend<'a> {} trait Always where forall<'a> Self: Lend<'a> {}

        forall<'a, 'b> { dyn Top + 'a: Unsize<dyn Root<u16> + Safe + 'b> } => yes where 'a: 'b
        dyn Top + Calm + 'static: Unsize<dyn Calm + 'static> => yes
        dyn Top + 'static: Unsize<dyn Top + Calm + 'static> => no
        dyn Mid + 'static: Unsize<dyn Top + 'static> => no
        dyn Safe + 'static: Unsize<dyn Mid + 'static> => no
        exists<T> { dyn Top + 'static: Unsize<dyn Root<T> + 'static> } => maybe(ambiguous): T = _0
        dyn Always + 'static: Unsize<dyn forall<'a> Lend<'a> + 'static> => yes
        dyn Seq<X = u8> + Safe + 'static: Unsize<dyn Seq<X = u8> + 'static> => yes
        dyn Seq<X = u8> + 'static: Unsize<dyn Seq + 'static> => no
        """);
  }
}
