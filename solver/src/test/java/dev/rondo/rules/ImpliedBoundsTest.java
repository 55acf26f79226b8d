package dev.rondo.rules;

import static dev.rondo.rules.Cases.check;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

/** Hypotheses and what they imply. */
class ImpliedBoundsTest {
  @Test
  void anAssumedTraitImpliesAllItsWhereClauses() {
    check(
        """
        trait Root {} trait Left where Self: Root {} trait Right<U> where Self: Root, U: Left {}
        impl Left for u8 {}

        forall<T, U> { if (T: Right<U>) { T: Root, U: Root, FromEnv(U: Left) } } => yes
        forall<T, U> { if (T: Right<U>) { T: Left } } => no
        u8: Root => no
        forall<T> { if (T: Left; T: Right<T>) { exists<X> { X: Root } } } => yes: X = T
        """);
  }

  @Test
  void anAssumedTypeImpliesItsWhereClauses() {
    check(
        """
        trait Root {} trait Key where Self: Root {} struct Set<K> where K: Key {}
        trait Lend { type Loan<B> where B: Key; }

        forall<K> { if (FromEnv(Set<K>)) { K: Root } } => yes
        forall<T, B> { if (FromEnv(<T as Lend>::Loan<B>)) { T: Lend, B: Root } } => yes
        forall<T, B> { if (FromEnv(<T as Lend>::Loan<B>)) { FromEnv(<T as Lend>::Loan<B>) } } => yes
        forall<K> { if (FromEnv(Set<K>)) { FromEnv(K) } } => no
        """);
  }

  @Test
  void conditionsAndQuantifiersCarryOver() {
    check(
        """
        trait Root {} trait Mid where Self: Root {} trait Gate {} impl Gate for u8 {}
        trait Any<U> {} trait All where forall<U> Self: Any<U>, forall<V> Self: Again<V> {}
        trait Again<V> where forall<W> Self: Again<W> {}

        if (forall<T> { FromEnv(T: Mid) :- T: Gate }) { u8: Root } => yes
        if (forall<T> { FromEnv(T: Mid) :- T: Gate }) { u16: Root } => no
        if (forall<T> { T: Mid :- T: Gate }) { u8: Root } => no
        forall<T> { if (T: All) { T: Any<u8>, T: Any<T>, T: Again<T> } } => yes
        forall<T> { if (T: All) { u8: Again<T> } } => no
        """);
  }

  @Test
  void endlessWhereClausesBlurOnlyWhatTheyCouldProve() {
    check(
        """
        struct L<T> {} struct R<T> {} trait Other {} trait Tag {}
        trait Tall where L<Self>: Tall, Self: Tag {}
        trait Wide where L<Self>: Wide, R<Self>: Wide {}

        forall<T> { if (T: Tall) { L<L<L<T>>>: Tag } } => yes
        forall<T> { if (T: Tall) { R<T>: Tag } } => maybe(size)
        forall<T> { if (T: Tall) { T: Other } } => no
        forall<T> { if (T: Wide) { R<L<R<T>>>: Wide } } => yes
        forall<T> { if (T: Wide) { u8: Wide } } => maybe(size)
        """);
  }

  @Test
  void boundsOfAssociatedTypesAreDerivedToAnyDepth() {
    check(
        """
        trait Root {} trait Other {} trait Tree where Self: Root { type Kid: Tree; }

        forall<T> { <T as Tree>::Kid: Tree } => yes
        forall<T> { <T as Tree>::Kid: Root } => no
        forall<T> { if (T: Tree) { <<<T as Tree>::Kid as Tree>::Kid as Tree>::Kid: Root } } => yes
        forall<T> { if (T: Tree) { <<T as Tree>::Kid as Tree>::Kid: Other } } => no
        """);
  }

  @Test
  void aRecursiveWhereClauseOnAnAssociatedTypeIsSuchABound() {
    check(
        """
        trait Root {} trait Odd where Self: Root, <Self as Odd>::Next: Even { type Next; }
        trait Even where <Self as Even>::Next: Odd { type Next; }

        forall<T> { if (T: Odd) { <<T as Odd>::Next as Even>::Next: Root } } => yes
        forall<T, N> { if (T: Even<Next = N>) { N: Root } } => yes
        forall<T> { if (T: Odd) { <T as Odd>::Next: Root } } => no
        forall<T> { <T as Odd>::Next: Even } => no
        """);
  }

  @Test
  void manyAssumptionsOfOneTraitAreToldApart() {
    List<String> known = List.range(0, 20).map(n -> "[T; " + 2 * n + "]: Leaf");
    String goal = "forall<T> { if (" + known.mkString("; ") + ") { %s: Root } } => %s\n";
    check(
        "trait Root {} trait Leaf where Self: Root {}\n"
            + goal.formatted("[T; 14]", "yes")
            + goal.formatted("[T; 15]", "no"));
  }

  @Test
  void boundsOfAssociatedTypesReachWhatTheyEqual() {
    check(
        """
        trait Root {} trait Key where Self: Root {} trait Map { type K: Key; }
        trait Nest { type Inner: Map<K = <Self as Nest>::Flat>; type Flat; }
        struct Table<T> {} impl<T> Map for Table<T> { type K = T; }

        forall<M, K> { if (M: Map<K = K>) { K: Root } } => yes
        forall<M, K> { if (M: Map) { K: Root } } => no
        forall<K> { if (Table<K>: Map) { K: Root } } => yes
        forall<N> { if (N: Nest) { <<N as Nest>::Inner as Map>::K: Root } } => yes
        """);
  }

  @Test
  void boundsOfAssociatedTypesImplyBoundsOnOtherTypes() {
    check(
        """
        trait Take<T> {} trait Give<U> where U: Take<Self> {} trait Src { type Out: Give<u8> + Src; }

        forall<S> { if (S: Src) { u8: Take<<S as Src>::Out> } } => yes
        forall<S> { if (S: Src) { u8: Take<<<S as Src>::Out as Src>::Out> } } => yes
        forall<S> { if (S: Src) { u8: Take<S> } } => no
        """);
  }

  @Test
  void eachOfVeryManyHypothesesIsFound() {
    List<Integer> numbers = List.range(0, 70);
    String params = numbers.map(i -> "T" + i).mkString(", ");
    String given = numbers.map(i -> "T" + i + (i == 50 ? ": Rare" : ": Usual")).mkString("; ");
    String goal = "forall<%s> { if (%s) { %s } } => %s\n";
    check(
        "trait Usual {} trait Rare {}\n"
            + numbers
                .map(
                    i -> goal.formatted(params, given, "T" + i + ": Usual", i == 50 ? "no" : "yes"))
                .mkString()
            + goal.formatted(params, given, "exists<X> { X: Rare }", "yes: X = T50"));
  }
}
