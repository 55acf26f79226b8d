package dev.rondo.search;

import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Table;
import dev.rondo.infer.Unifier;
import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a clause asks of one goal: its conditions, solved on the spot or listed as conjuncts. */
abstract class Conjuncts {
  final Goal goal;
  final Clause clause;
  final Table table;
  final SearchSpace space;

  /** The values of the clause's parameters; null for one that it never needed. */
  final @Nullable Term[] slots;

  /** The sum of its conjuncts' weights just after matching. */
  int weight;

  int conjunctCount;
  int untried;

  /** Whether any conjunct holds a variable. */
  boolean open;

  @Nullable Conjunct first;
  private @Nullable Conjunct last;

  /** Subtype goals between two unknowns, as conjuncts that are never asked. */
  @Nullable List<Conjunct> stuck;

  /** Why it is at best {@code maybe}, whatever its conjuncts come to. */
  int causes;

  Conjuncts(Goal goal, Clause clause, SearchSpace space, Table table, @Nullable Term[] slots) {
    this.goal = goal;
    this.clause = clause;
    this.space = space;
    this.table = table;
    this.slots = slots;
  }

  /** Adds what matching the head left to do, and the conditions. False if one fails at once. */
  final boolean addConditions() {
    addDeferred(goal.environment, false);
    return goal.isNegation() ? addInverted() : addWritten();
  }

  private boolean addWritten() {
    int universe = table.universe();
    for (int i = 0; i < clause.conditionCount(); i++) {
      Literal condition = clause.literal(i);
      if (condition.isSubgoal()) {
        list(condition, goal.environment, false);
      } else if (!solve(condition, goal.environment, universe, false)) {
        return false;
      }
    }
    return true;
  }

  /** A negation holds only if its goal fails for every value of the placeholders. */
  private boolean addInverted() {
    Map<Term, Term> variables = new HashMap<>();
    Rewriter invert =
        Rewriter.ofLeaves(
            Term.PLACEHOLDERS,
            placeholder ->
                variables.computeIfAbsent(placeholder, it -> table.newVariable(it.sort(), 0)));
    return add(invert.rewrite(clause.condition(0)), invert.rewrite(goal.environment), 0, false);
  }

  private void list(Literal subgoal, Term environment, boolean underForall) {
    append(new Conjunct(table.instantiate(subgoal, slots), environment, underForall, 0));
  }

  /** Takes a condition that is no subgoal. False if it fails. */
  private boolean solve(Literal condition, Term environment, int universe, boolean underForall) {
    Kind kind = condition.kind();
    if (kind != Kind.EQUAL && kind != Kind.SUBTYPE) {
      return add(condition.term(), environment, universe, underForall);
    }
    Term left = table.instantiate(condition.first(), slots);
    Term right = table.instantiate(condition.last(), slots);
    boolean holds =
        kind == Kind.EQUAL
            ? Unifier.unify(table, left, right)
            : Unifier.subtype(table, left, right);
    addDeferred(environment, underForall);
    return holds;
  }

  /** Solves what needs no subgoal, and lists the rest. False if that fails. */
  private boolean add(Term condition, Term environment, int universe, boolean underForall) {
    boolean holds = true;
    switch (condition.kind()) {
      case AND -> {
        for (int i = 0; holds && i < condition.arity(); i++) {
          holds = add(condition.arg(i), environment, universe, underForall);
        }
      }
      case FORALL, EXISTS -> {
        @Nullable Term[] outer = slots.clone();
        int inner = table.open(condition, universe, slots);
        holds = add(condition.lastArg(), environment, inner, underForall || inner != universe);
        for (int i = 0; i < condition.arity() - 1; i++) {
          slots[condition.arg(i).number()] = outer[condition.arg(i).number()];
        }
      }
      case IMPLIES -> {
        Term extended = space.environments().extend(table, environment, condition.arg(0), slots);
        holds = add(condition.arg(1), extended, universe, underForall);
      }
      case OUTLIVES -> table.constrain(table.instantiate(condition, slots));
      case AMBIGUOUS -> causes |= Result.AMBIGUOUS;
      case OVERSIZED -> causes |= Result.SIZE;
      case EQUAL, SUBTYPE ->
          holds = solve(Literal.of(condition), environment, universe, underForall);
      default -> {
        Literal subgoal = Literal.of(condition);
        if (!subgoal.isSubgoal()) {
          throw new IllegalArgumentException("`" + condition + "` is not a goal");
        }
        list(subgoal, environment, underForall);
      }
    }
    return holds;
  }

  final void addDeferred(Term environment, boolean underForall) {
    for (Literal each = table.takeDeferred(); each != null; each = table.takeDeferred()) {
      Conjunct conjunct =
          new Conjunct(each, environment, underForall || table.hasOwnPlaceholders(), 0);
      if (each.kind() != Kind.SUBTYPE) {
        append(conjunct);
      } else {
        stuck = stuck == null ? new ArrayList<>() : stuck;
        stuck.add(conjunct);
      }
    }
  }

  /** Until the first wave starts, all the conjuncts are linked as one. */
  final void append(Conjunct conjunct) {
    Conjunct previous = last;
    if (previous == null) {
      first = conjunct;
    } else {
      previous.next = conjunct;
      if (untried == conjunctCount) {
        previous.nextInWave = conjunct;
      }
    }
    last = conjunct;
    open |= !conjunct.ground;
    conjunctCount++;
    untried++;
  }

  final void weigh() {
    int headSize = table.sizeOf(goal);
    int sum = 0;
    for (Conjunct each = first; each != null; each = each.next) {
      each.weight = Shares.weight(table.sizeOf(each), headSize);
      sum += each.weight;
    }
    weight = sum;
  }
}
