package dev.rondo.fairness.reference;

import dev.rondo.Cause;
import dev.rondo.Verdict;
import dev.rondo.infer.Canonical;
import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Renumbering;
import dev.rondo.infer.Residuals;
import dev.rondo.infer.Table;
import dev.rondo.infer.Unifier;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import io.vavr.collection.TreeSet;
import java.util.HashMap;
import java.util.Map;

/** The rules of "Conjunctions", for one run of one candidate. */
final class Conjunction {
  private static final int MAX_WEIGHT = 1024;

  /** A conjunct as it is asked in one wave. */
  record Try(Conjunct conjunct, Canonical form, Ask ask, int weight, int retries) {}

  static final class Conjunct {
    final Term environment;
    final Term goal;
    final boolean underForall;
    int weight = 1;
    int tries;
    Value latest;

    /** The goal that it last asked, with its own merged hints applied. */
    Ask told;

    Conjunct(Term environment, Term goal, boolean underForall) {
      this.environment = environment;
      this.goal = goal;
      this.underForall = underForall;
    }
  }

  private final Ask goal;
  private final int size;
  private final Table table;
  private List<Conjunct> unfinished = List.empty();

  /** Subtyping between two unknowns, which waits until one is known. */
  private List<Conjunct> unordered = List.empty();

  private TreeSet<Cause> causes = TreeSet.empty();
  private boolean failed;

  Conjunction(Ask goal, Clause clause, int size) {
    this.goal = goal;
    this.size = size;
    this.table = new Table(goal.variables().size(), goal.universe(), size);
    Term[] slots = new Term[clause.slots()];
    for (int i = 0; clause.head() != null && i < goal.goal().arity() && !failed; i++) {
      failed = !Unifier.match(table, clause.head().arg(i), goal.goal().arg(i), slots);
    }
    addDeferred(goal.environment(), false);
    int universe = table.universe();
    if (goal.goal().kind() == Kind.NOT) {
      Map<Term, Term> opened = new HashMap<>();
      Rewriter invert =
          Rewriter.ofLeaves(
              Term.PLACEHOLDERS,
              it -> opened.computeIfAbsent(it, fresh -> table.newVariable(fresh.sort(), 0)));
      add(invert.rewrite(clause.condition(0)), invert.rewrite(goal.environment()), slots, 0, false);
    } else {
      for (int i = 0; i < clause.conditionCount(); i++) {
        add(clause.condition(i), goal.environment(), slots, universe, false);
      }
    }
    order();
    for (Conjunct conjunct : failed ? List.<Conjunct>empty() : unfinished) {
      int nodes = table.resolve(conjunct.goal).size();
      conjunct.weight = nodes < table.resolve(goal.goal()).size() ? Math.min(nodes, MAX_WEIGHT) : 1;
    }
  }

  boolean hasFailed() {
    return failed;
  }

  List<Integer> weights() {
    return unfinished.map(conjunct -> conjunct.weight);
  }

  List<Term> bindings() {
    return List.of(Renumbering.ofAnswer(table).bindings(Value.array(goal.variables())));
  }

  /** The first non-empty class among the untried and stale conjuncts. */
  List<Try> wave() {
    List<Conjunct> due =
        failed ? List.empty() : unfinished.filter(it -> it.tries == 0 || isStale(it));
    int first = due.map(this::waveClass).min().getOrElse(0);
    return due.filter(it -> waveClass(it) == first).map(this::nextTry);
  }

  void merge(List<Try> wave, List<Value> answers) {
    for (var answered : wave.zip(answers)) {
      Try tried = answered._1();
      Value answer = answered._2();
      Value merged = answer.isOverflow() ? Value.YES : answer;
      failed = failed || !apply(tried.form(), table, merged);
      tried.conjunct().latest = answer;
      tried.conjunct().told = applied(tried.ask(), merged);
      if (answer.is(Verdict.YES)) {
        unfinished = unfinished.remove(tried.conjunct());
      }
      addDeferred(tried.conjunct().environment, false);
    }
    order();
  }

  Value result() {
    if (failed) {
      return Value.NO;
    }
    TreeSet<Cause> open = causes.addAll(unfinished.flatMap(it -> it.latest.causes()));
    open = unordered.isEmpty() ? open : open.add(Cause.AMBIGUOUS);
    if (!open.isEmpty()) {
      return Value.maybe(bindings(), open);
    }
    Renumbering numbering = Renumbering.ofAnswer(table);
    List<Term> bindings = List.of(numbering.bindings(Value.array(goal.variables())));
    return Value.yes(bindings, List.of(Residuals.of(table, numbering, goal.universe())));
  }

  private void add(
      Term condition, Term environment, Term[] slots, int universe, boolean underForall) {
    if (failed) {
      return;
    }
    switch (condition.kind()) {
      case AND ->
          condition.args().forEach(it -> add(it, environment, slots, universe, underForall));
      case FORALL, EXISTS -> {
        Term[] outer = slots.clone();
        int inner = table.open(condition, universe, slots);
        add(condition.lastArg(), environment, slots, inner, underForall || inner != universe);
        condition.args().init().forEach(param -> slots[param.number()] = outer[param.number()]);
      }
      case IMPLIES -> {
        Term extended = extended(environment, table.instantiate(condition.arg(0), slots));
        add(condition.arg(1), extended, slots, universe, underForall);
      }
      case EQUAL, SUBTYPE -> {
        Term[] sides = table.instantiateArgs(condition, slots);
        boolean equal = condition.kind() == Kind.EQUAL;
        failed =
            !(equal
                ? Unifier.unify(table, sides[0], sides[1])
                : Unifier.subtype(table, sides[0], sides[1]));
        addDeferred(environment, underForall);
      }
      case OUTLIVES -> table.constrain(table.instantiate(condition, slots));
      case AMBIGUOUS -> causes = causes.add(Cause.AMBIGUOUS);
      case OVERSIZED -> causes = causes.add(Cause.SIZE);
      default ->
          unfinished =
              unfinished.append(
                  new Conjunct(environment, table.instantiate(condition, slots), underForall));
    }
  }

  static Term extended(Term environment, Term hypotheses) {
    return Goals.TRUE.withArgs(
        Value.array(environment.args().appendAll(hypotheses.args()).distinct().sorted()));
  }

  private void addDeferred(Term environment, boolean underForall) {
    for (Literal each = table.takeDeferred(); each != null; each = table.takeDeferred()) {
      Term deferred = each.term();
      Conjunct conjunct =
          new Conjunct(environment, deferred, underForall || table.hasOwnPlaceholders());
      if (deferred.kind() == Kind.SUBTYPE) {
        unordered = unordered.append(conjunct);
      } else {
        unfinished = unfinished.append(conjunct);
      }
    }
  }

  private void order() {
    for (int rounds = 1; !failed && unordered.exists(this::canOrder); rounds++) {
      if (rounds > size) {
        throw new Reference.OutOfScope("unknowns that are subtypes of each other grow for ever");
      }
      List<Conjunct> pairs = unordered;
      unordered = List.empty();
      pairs.forEach(pair -> add(pair.goal, pair.environment, new Term[0], 0, false));
    }
  }

  private boolean canOrder(Conjunct pair) {
    return !Unifier.cannotOrder(table.shallow(pair.goal.arg(0)), table.shallow(pair.goal.arg(1)));
  }

  private int waveClass(Conjunct conjunct) {
    Term known = table.resolve(conjunct.goal);
    if (known.kind() == Kind.NOT) {
      return known.has(Term.VARIABLES) || table.resolve(conjunct.environment).has(Term.VARIABLES)
          ? 3
          : 1;
    }
    if (!Ask.inputs(known).exists(input -> input.has(Term.VARIABLES))) {
      return 1;
    }
    return known.arg(0).kind() == Kind.VARIABLE ? 3 : 2;
  }

  private Try nextTry(Conjunct conjunct) {
    Canonical form = form(table, conjunct.environment, conjunct.goal, conjunct.underForall);
    return new Try(conjunct, form, ask(form, conjunct.goal), conjunct.weight, conjunct.tries++);
  }

  private boolean isStale(Conjunct conjunct) {
    return !ask(form(table, conjunct.environment, conjunct.goal, true), conjunct.goal)
        .equals(conjunct.told);
  }

  private Ask applied(Ask asked, Value hints) {
    Table scratch = new Table(asked.variables().size(), asked.universe(), size);
    apply(form(scratch, asked.environment(), asked.goal(), false), scratch, hints);
    return ask(form(scratch, asked.environment(), asked.goal(), true), asked.goal());
  }

  static boolean apply(Canonical form, Table table, Value answer) {
    return form.apply(table, Value.array(answer.bindings()), Value.array(answer.residual()));
  }

  static Canonical form(Table table, Term environment, Term goal, boolean compress) {
    return Canonical.of(table, environment, Literal.of(goal), compress);
  }

  static Ask ask(Canonical form, Term goal) {
    return new Ask(form.environment(), goal.withArgs(form.args()));
  }
}
