package dev.rondo.fairness;

import static dev.rondo.fairness.Feature.AUTO_TRAITS;
import static dev.rondo.fairness.Feature.COHERENCE;
import static dev.rondo.fairness.Feature.CONSTS;
import static dev.rondo.fairness.Feature.DYN;
import static dev.rondo.fairness.Feature.FUNCTIONS;
import static dev.rondo.fairness.Feature.GROWTH;
import static dev.rondo.fairness.Feature.LANG_TRAITS;
import static dev.rondo.fairness.Feature.LIFETIMES;
import static dev.rondo.fairness.Feature.NUMBERS;
import static dev.rondo.fairness.Feature.OPAQUE_TYPES;
import static dev.rondo.fairness.Feature.PROJECTIONS;
import static dev.rondo.fairness.Feature.SUBTYPING;
import static dev.rondo.fairness.Feature.WELL_FORMEDNESS;
import static dev.rondo.fairness.Fragment.other;
import static dev.rondo.fairness.Fragment.type;

import dev.rondo.fairness.Fragment.Binder;
import io.vavr.collection.List;
import java.util.function.Supplier;

/** Generates types. A program draws on few names, so that its clauses meet. */
final class TypeGrammar {
  private final Dice dice;
  private final List<String> constants;

  TypeGrammar(Dice dice) {
    this.dice = dice;
    this.constants = List.of("A", "B", "C").take(dice.between(1, 3));
  }

  Fragment any(Scope scope) {
    return upTo(dice.tangled && !dice.oneIn(4) ? 0 : dice.oneIn(4) ? 2 : 1, scope);
  }

  /** A type with at most {@code depth} constructors above any leaf. */
  Fragment upTo(int depth, Scope scope) {
    if (depth == 0 || dice.between(0, 4) < 3) {
      return leaf(scope);
    }
    Supplier<Fragment> part = () -> upTo(depth - 1, scope);
    return dice.either(1, () -> leaf(scope))
        .or(GROWTH, 8, () -> type(dice.oneOf("F<$>", "F<$>", "G<$>"), part.get()))
        .or(GROWTH, 2, () -> type("Pair<$, $>", part.get(), part.get()))
        .or(AUTO_TRAITS, 4, () -> type(dice.oneOf("F<$>", "G<$>"), part.get()))
        .or(PROJECTIONS, 3, () -> type("<$ as Iter>::Item", part.get()))
        .or(PROJECTIONS, 1, () -> type("<$ as Lend>::Loan<$>", part.get(), part.get()))
        .or(LIFETIMES, 4, () -> type(dice.oneOf("&$ $", "&$ mut $"), lifetime(scope), part.get()))
        .or(LIFETIMES, 3, () -> type("Ref<$>", lifetime(scope)))
        .or(DYN, 5, () -> dyn(scope, part))
        .or(OPAQUE_TYPES, 3, () -> type("Wrapped<$>", part.get()))
        .or(FUNCTIONS, 6, () -> callable(scope, part))
        .or(LANG_TRAITS, 3, () -> type(dice.oneOf("[$]", "*const $", "Either<$>"), part.get()))
        .or(LANG_TRAITS, 3, () -> type("($, $)", part.get(), part.get()))
        .or(CONSTS, 3, () -> type("[$; $]", part.get(), constant(scope)))
        .or(CONSTS, 2, () -> type("Buffer<$>", constant(scope)))
        .or(SUBTYPING, 4, () -> type(dice.oneOf("Out<$>", "In<$>"), part.get()))
        .or(WELL_FORMEDNESS, 3, () -> type("Needs<$>", part.get()))
        .or(COHERENCE, 3, () -> type("Box<$>", part.get()))
        .roll();
  }

  Fragment lifetime(Scope scope) {
    return other(dice.oneOf(scope.lifetimes()));
  }

  Fragment callable(Scope scope, Supplier<Fragment> part) {
    return dice.either(2, () -> type("fn($) -> $", part.get(), part.get()))
        .or(2, () -> higherRanked(scope))
        .or(1, () -> type("reads"))
        .or(3, () -> type(dice.oneOf("identity<$>", "takes<$>", "counts<$>"), part.get()))
        .roll();
  }

  private Fragment leaf(Scope scope) {
    return dice.either(8, () -> type(dice.oneOf(constants)))
        .or(scope.types().isEmpty() ? 0 : 12, () -> type(dice.oneOf(scope.types())))
        .or(NUMBERS, 4, () -> type(dice.oneOf("u8", "i32", "f32", "bool")))
        .or(OPAQUE_TYPES, 2, () -> type("Hidden"))
        .or(LANG_TRAITS, 1, () -> type(dice.oneOf("str", "()", "!", "Foreign")))
        .or(COHERENCE, 2, () -> type("Theirs"))
        .roll();
  }

  private Fragment constant(Scope scope) {
    return other(dice.oneOf(scope.consts()));
  }

  private Fragment dyn(Scope scope, Supplier<Fragment> part) {
    Fragment bounds =
        dice.either(4, () -> other(dice.oneOf("P", "Base", "Object", "Object + Send")))
            .or(1, () -> other("Rel<$>", part.get()))
            .or(PROJECTIONS, 2, () -> other("Iter<Item = $>", part.get()))
            .or(LIFETIMES, 1, () -> other("forall<'any> Lives<'any>"))
            .roll();
    return type("(dyn $ + $)", bounds, lifetime(scope));
  }

  private Fragment higherRanked(Scope scope) {
    String bound = scope.freshLifetime();
    Scope inner = scope.withLifetimes(bound, bound);
    Fragment pointer = other("fn(&$ $) -> Ref<$>", lifetime(inner), leaf(inner), lifetime(inner));
    return type("$", new Binder("for<%s> %s", "%s", List.of(bound), pointer));
  }
}
