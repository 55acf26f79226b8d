package dev.rondo.fairness;

import static dev.rondo.fairness.Feature.AUTO_TRAITS;
import static dev.rondo.fairness.Feature.EXPLOSIONS;
import static dev.rondo.fairness.Feature.FUNCTIONS;
import static dev.rondo.fairness.Feature.GROWTH;
import static dev.rondo.fairness.Feature.HYPOTHESES;
import static dev.rondo.fairness.Feature.LIFETIMES;
import static dev.rondo.fairness.Feature.NUMBERS;
import static dev.rondo.fairness.Feature.OPAQUE_TYPES;
import static dev.rondo.fairness.Feature.PROJECTIONS;
import static dev.rondo.fairness.Feature.WELL_FORMEDNESS;
import static dev.rondo.fairness.Fragment.other;

import dev.rondo.fairness.Fragment.Binder;
import dev.rondo.fairness.Fragment.Series;
import io.vavr.collection.List;

/** Generates the items and goals of one program. {@link Prelude} declares the rest. */
final class ProgramGrammar {
  private static final List<String> PARAMS = List.of("'a", "'b", "T", "U", "const N");
  private static final Scope GENERIC =
      Scope.EMPTY.withTypes("T", "T", "T", "U").withLifetimes("'a", "'a", "'b").withConst("N");
  private static final List<String> UNKNOWNS =
      List.of("'x", "X", "Y", "const M", "int I", "float D");
  private static final List<String> UNIVERSALS = List.of("'p", "'q", "K", "L");

  private final Dice dice;
  private final TypeGrammar types;
  private final GoalGrammar goals;
  private final int groundOdds;

  ProgramGrammar(Dice dice) {
    this.dice = dice;
    this.types = new TypeGrammar(dice);
    this.goals = new GoalGrammar(dice, types);
    this.groundOdds = dice.between(1, 6);
  }

  Fragment program() {
    int count = dice.tangled ? dice.between(5, 16) : dice.between(2, 12);
    List<Fragment> items = declarations().appendAll(List.fill(count, this::item));
    List<Fragment> queries = List.fill(dice.between(2, 5), this::query);
    return other("$$", lines(0, items), lines(1, queries));
  }

  private static Fragment lines(int least, List<Fragment> items) {
    return new Series("", "", least, items.map(item -> other("$\n", item)));
  }

  /** Richer declarations than the prelude's, which take their place. */
  private List<Fragment> declarations() {
    List<Fragment> declared = List.empty();
    Scope one = Scope.EMPTY.withTypes("T");
    if (dice.has(AUTO_TRAITS)) {
      declared =
          List.of(
              other("struct A { first: $ }", types.any(Scope.EMPTY)),
              other(
                  "struct B { first: $, next: $ }", types.any(Scope.EMPTY), types.any(Scope.EMPTY)),
              other("struct F<T> { first: $, next: $ }", types.any(one), types.upTo(2, one)),
              other("struct G<T> { first: $ }", types.upTo(2, one)));
    }
    if (dice.has(HYPOTHESES) || dice.has(WELL_FORMEDNESS)) {
      Scope self = Scope.EMPTY.withTypes("Self");
      for (String name : List.of("P", "Q")) {
        Fragment parent = other("Self: " + dice.oneOf(goals.traits()));
        Fragment implied = dice.oneIn(3) ? goals.predicate(self) : parent;
        declared = declared.append(other("trait " + name + " where $ {}", implied));
      }
    }
    if (dice.has(PROJECTIONS)) {
      declared = declared.append(other("trait Iter { type Item: " + assocBound() + "; }"));
    }
    if (dice.has(OPAQUE_TYPES)) {
      String bound = dice.oneOf(goals.traits());
      declared =
          declared.append(other("opaque type Hidden: " + bound + " = $;", types.any(Scope.EMPTY)));
    }
    return declared.filter(declaration -> !dice.oneIn(3));
  }

  private String assocBound() {
    return dice.oneIn(4) ? "Iter" : dice.oneOf(goals.traits());
  }

  private Fragment item() {
    Scope scope = dice.oneIn(groundOdds) && !dice.oneIn(8) ? Scope.EMPTY : GENERIC;
    return dice.either(
            12, () -> impl("$ for $$ {}", goals.traitRef(scope), types.any(scope), where(scope)))
        .or(dice.tangled ? 2 : 0, () -> impl("$ for $ {}", anyTrait(), types.any(Scope.EMPTY)))
        .or(6, () -> rule(scope))
        .or(GROWTH, 2, this::recursion)
        .or(LIFETIMES, 8, this::constraining)
        .or(EXPLOSIONS, 3, this::explosion)
        .or(AUTO_TRAITS, 1, () -> impl("!Send for $ {}", types.any(scope)))
        .or(PROJECTIONS, 6, () -> valued("Iter for $$ { type Item = $; }", scope, scope))
        .or(
            PROJECTIONS,
            1,
            () -> valued("Lend for $$ { type Loan<W> = $; }", scope, scope.withTypes("W")))
        .or(FUNCTIONS, 1, () -> valued("Future for $$ { type Ready = $; }", scope, scope))
        .roll();
  }

  private Fragment valued(String template, Scope scope, Scope ofValue) {
    return impl(template, types.any(scope), where(scope), types.any(ofValue));
  }

  private static Fragment impl(String template, Fragment... parts) {
    return new Binder("impl<%s> %s", "impl %s", PARAMS, other(template, parts));
  }

  private Fragment where(Scope scope) {
    return new Series(" where ", ", ", 0, List.fill(conditions(), () -> goals.predicate(scope)));
  }

  private int conditions() {
    return dice.oneIn(dice.tangled ? 6 : 3) ? 0 : dice.oneOf(List.of(1, 1, 1, 1, 2, 2, 3));
  }

  private Fragment rule(Scope scope) {
    Fragment body =
        new Series(" if ", ", ", 0, List.fill(conditions(), () -> goals.upTo(1, scope)));
    Fragment rule = other("$: $$", types.any(scope), goals.traitRef(scope), body);
    return new Binder("forall<%s> { %s }", "forall { %s }", PARAMS, rule);
  }

  private Fragment constraining() {
    List<Fragment> bounds = List.fill(dice.between(1, 3), () -> goals.aboutLifetimes(GENERIC));
    String header = goals.lifetimeTrait() + "<$> for Ref<'b>$ {}";
    return impl(header, types.lifetime(GENERIC), new Series(" where ", ", ", 0, bounds));
  }

  private Fragment recursion() {
    String template = dice.oneOf("$ for F<T> where T: $ {}", "$ for T where F<T>: $ {}");
    return impl(template, anyTrait(), anyTrait());
  }

  private Fragment explosion() {
    Fragment exploding = anyTrait();
    return dice.oneIn(2)
        ? impl("$ for T where F<T>: $, G<T>: $ {}", exploding, exploding, anyTrait())
        : other(
            "impl<T> $ for T where F<T>: $ {}\nimpl<T> $ for T where G<T>: $ {}",
            exploding,
            exploding,
            exploding,
            anyTrait());
  }

  private Fragment anyTrait() {
    return other(dice.oneOf(goals.traits()));
  }

  private Fragment query() {
    Scope scope = Scope.EMPTY.withLifetimes("'p", "'q", "'p", "'q");
    if (dice.oneIn(2)) {
      scope = scope.withTypes("X", "X", "Y").withLifetimes("'x").withConst("M");
      scope = dice.has(NUMBERS) ? scope.withTypes("I", "D") : scope;
    }
    boolean generic = dice.has(HYPOTHESES) && dice.oneIn(2);
    scope = generic ? scope.withTypes("K", "K", "L") : scope;
    Fragment body = generic ? goals.assuming(scope, goals.upTo(1, scope)) : goals.upTo(2, scope);
    Fragment closed = dice.oneIn(4) ? exists(forall(body)) : forall(exists(body));
    return other("goal { $ }", closed);
  }

  private static Fragment exists(Fragment body) {
    return new Binder("exists<%s> { %s }", "%s", UNKNOWNS, body);
  }

  private static Fragment forall(Fragment body) {
    return new Binder("forall<%s> { %s }", "%s", UNIVERSALS, body);
  }
}
