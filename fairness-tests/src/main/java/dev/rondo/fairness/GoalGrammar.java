package dev.rondo.fairness;

import static dev.rondo.fairness.Feature.AUTO_TRAITS;
import static dev.rondo.fairness.Feature.COHERENCE;
import static dev.rondo.fairness.Feature.COINDUCTION;
import static dev.rondo.fairness.Feature.DYN;
import static dev.rondo.fairness.Feature.FUNCTIONS;
import static dev.rondo.fairness.Feature.HYPOTHESES;
import static dev.rondo.fairness.Feature.LANG_TRAITS;
import static dev.rondo.fairness.Feature.LIFETIMES;
import static dev.rondo.fairness.Feature.NEGATION;
import static dev.rondo.fairness.Feature.OPAQUE_TYPES;
import static dev.rondo.fairness.Feature.PROJECTIONS;
import static dev.rondo.fairness.Feature.SUBTYPING;
import static dev.rondo.fairness.Feature.WELL_FORMEDNESS;
import static dev.rondo.fairness.Fragment.goal;
import static dev.rondo.fairness.Fragment.other;

import dev.rondo.fairness.Fragment.Binder;
import dev.rondo.fairness.Fragment.Series;
import io.vavr.collection.List;

/** Generates bounds, where-clauses and goals. */
final class GoalGrammar {
  private final Dice dice;
  private final TypeGrammar types;
  private final List<String> traits;
  private final List<String> relations;

  GoalGrammar(Dice dice, TypeGrammar types) {
    this.dice = dice;
    this.types = types;
    List<String> unary = List.of("P", "Q", "R", "S").take(dice.between(1, 4));
    List<String> binary = List.of("Rel");
    if (dice.has(COINDUCTION)) {
      unary =
          unary.take(dice.between(0, 2)).appendAll(List.of("Co", "Do").take(dice.between(1, 2)));
      binary = binary.append("CoRel");
    }
    this.traits = dice.has(AUTO_TRAITS) ? unary.append("Send") : unary;
    this.relations = dice.oneIn(3) ? binary : List.empty();
  }

  /** The traits without parameters that this program speaks of. */
  List<String> traits() {
    return traits;
  }

  /** A trait that may have impls, with its arguments. */
  Fragment traitRef(Scope scope) {
    return dice.either(12, () -> other(dice.oneOf(traits)))
        .or(
            relations.isEmpty() ? 0 : 8,
            () -> other(dice.oneOf(relations) + "<$>", types.any(scope)))
        .or(LIFETIMES, 2, () -> other("Lives<$>", types.lifetime(scope)))
        .or(LANG_TRAITS, 2, () -> other(dice.oneOf("Copy", "Clone")))
        .or(COHERENCE, 2, () -> other("Remote"))
        .roll();
  }

  /** What may stand in a where-clause, and so also as a goal or a hypothesis. */
  Fragment predicate(Scope scope) {
    Fragment self = types.any(scope);
    return dice.either(16, () -> goal("$: $", self, traitRef(scope)))
        .or(PROJECTIONS, 1, () -> goal("$: Iter", self))
        .or(PROJECTIONS, 3, () -> goal("$: Iter<Item = $>", self, types.any(scope)))
        .or(LIFETIMES, 12, () -> aboutLifetimes(scope))
        .or(LIFETIMES, 1, () -> goal("$: $", self, types.lifetime(scope)))
        .or(DYN, 2, () -> goal("$: " + dice.oneOf("Base", "Object"), self))
        .or(LANG_TRAITS, 4, () -> langBound(self, scope))
        .or(LANG_TRAITS, 1, () -> unsizing(self, scope))
        .or(FUNCTIONS, 4, () -> call(scope))
        .roll();
  }

  /** An outlives constraint, or a bound that hands two lifetimes to other impls. */
  Fragment aboutLifetimes(Scope scope) {
    String template = dice.oneIn(2) ? "$: $" : "Ref<$>: " + lifetimeTrait() + "<$>";
    return goal(template, types.lifetime(scope), types.lifetime(scope));
  }

  String lifetimeTrait() {
    return dice.has(COINDUCTION) && dice.oneIn(2) ? "CoLives" : "Lives";
  }

  /** A goal with at most {@code depth} connectives above any atom. */
  Fragment upTo(int depth, Scope scope) {
    if (depth == 0 || dice.between(0, 4) < 3) {
      return atom(scope);
    }
    return dice.either(3, () -> goal("$, $", upTo(depth - 1, scope), upTo(depth - 1, scope)))
        .or(1, () -> quantified("exists", depth, scope))
        .or(NEGATION, 6, () -> goal("not { $ }", upTo(depth - 1, scope)))
        .or(HYPOTHESES, 1, () -> quantified("forall", depth, scope))
        .or(HYPOTHESES, 3, () -> assuming(scope, upTo(depth - 1, scope)))
        .or(OPAQUE_TYPES, 2, () -> goal("if (Reveal) { $ }", upTo(depth - 1, scope)))
        .or(COHERENCE, 3, () -> goal("compatible { $ }", upTo(depth - 1, scope)))
        .roll();
  }

  Fragment assuming(Scope scope, Fragment conclusion) {
    List<Fragment> hypotheses = List.fill(dice.between(1, 2), () -> hypothesis(scope));
    return goal("if ($) { $ }", new Series("", "; ", 1, hypotheses), conclusion);
  }

  private Fragment atom(Scope scope) {
    return dice.either(24, () -> predicate(scope))
        .or(1, () -> goal("$ = $", types.any(scope), types.any(scope)))
        .or(PROJECTIONS, 3, () -> about("Normalize(<$ as Iter>::Item -> $)", scope))
        .or(PROJECTIONS, 2, () -> about("<$ as Iter>::Item = $", scope))
        .or(SUBTYPING, 6, () -> about("Subtype($, $)", scope))
        .or(WELL_FORMEDNESS, 3, () -> goal("WellFormed($)", types.any(scope)))
        .or(WELL_FORMEDNESS, 3, () -> goal("WellFormed($: $)", types.any(scope), traitRef(scope)))
        .or(COHERENCE, 3, () -> goal(locality(), types.any(scope)))
        .roll();
  }

  private String locality() {
    return dice.oneOf(
        "IsLocal($)",
        "IsUpstream($)",
        "IsFullyVisible($)",
        "DownstreamType($)",
        "LocalImplAllowed($: Remote)");
  }

  private Fragment about(String template, Scope scope) {
    return goal(template, types.any(scope), types.any(scope));
  }

  private Fragment quantified(String quantifier, int depth, Scope scope) {
    String name = scope.freshType();
    Fragment body = upTo(depth - 1, scope.withTypes(name, name));
    return new Binder(quantifier + "<%s> { %s }", "%s", List.of(name), body);
  }

  private Fragment hypothesis(Scope scope) {
    if (!dice.oneIn(4)) {
      return predicate(scope);
    }
    String name = scope.freshType();
    Scope inner = scope.withTypes(name);
    Fragment conditions = new Series(" :- ", ", ", 0, List.of(predicate(inner)));
    Fragment clause = other("$: $$", types.any(inner), traitRef(inner), conditions);
    return new Binder("forall<%s> { %s }", "%s", List.of(name), clause);
  }

  private Fragment langBound(Fragment self, Scope scope) {
    String plain = dice.oneOf("Sized", "Sized", "Copy", "Clone", "Tuple", "FnPtr", "Unpin");
    String applied =
        dice.oneOf("Unsize<$>", "Pointee<Metadata = $>", "DiscriminantKind<Discriminant = $>");
    return dice.oneIn(3)
        ? goal("$: " + applied, self, types.any(scope))
        : goal("$: " + plain, self);
  }

  private Fragment unsizing(Fragment source, Scope scope) {
    return dice.either(2, () -> goal("[$; 2]: Unsize<[$]>", source, types.any(scope)))
        .or(1, () -> goal("Pair<A, [$; 2]>: Unsize<Pair<A, [$]>>", source, types.any(scope)))
        .or(DYN, 2, () -> goal("$: Unsize<dyn Base + $>", source, types.lifetime(scope)))
        .or(DYN, 2, () -> goal("dyn Object + 'static: Unsize<$>", source))
        .roll();
  }

  private Fragment call(Scope scope) {
    Fragment callee = types.callable(scope, () -> types.upTo(0, scope));
    Fragment input = types.any(scope);
    String plain = dice.oneOf("Fn<($,)>", "FnMut<($,)>", "AsyncFnOnce<($,)>", "Coroutine<$>");
    String valued = dice.oneOf("FnOnce<($,), Output = $>", "Coroutine<$, Yield = $>");
    return dice.oneIn(2)
        ? goal("$: " + plain, callee, input)
        : goal("$: " + valued, callee, input, types.any(scope));
  }
}
