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
      if (!add(clause.literal(i), goal.environment, universe, false)) {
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
    return add(
        Literal.of(invert.rewrite(clause.condition(0))),
        invert.rewrite(goal.environment),
        0,
        false);
  }

  /** Solves what needs no subgoal, and lists the rest. False if that fails. */
  private boolean add(Literal condition, Term environment, int universe, boolean underForall) {
    if (!condition.isSubgoal()) {
      return solve(condition, environment, universe, underForall);
    }
    Term[] args = table.instantiateArgs(condition, slots);
    append(new Conjunct(condition.symbol(), args, environment, underForall, 0));
    return true;
  }

  private boolean solve(Literal condition, Term environment, int universe, boolean underForall) {
    Kind kind = condition.symbol().kind();
    if (kind != Kind.EQUAL && kind != Kind.SUBTYPE) {
      return addCompound(condition.term(), environment, universe, underForall);
    }
    Term[] sides = table.instantiateArgs(condition, slots);
    boolean holds =
        kind == Kind.EQUAL
            ? Unifier.unify(table, sides[0], sides[1])
            : Unifier.subtype(table, sides[0], sides[1]);
    addDeferred(environment, underForall);
    return holds;
  }

  private boolean addCompound(Term condition, Term environment, int universe, boolean underForall) {
    boolean holds = true;
    switch (condition.kind()) {
      case AND -> {
        for (int i = 0; holds && i < condition.arity(); i++) {
          holds = add(Literal.of(condition.arg(i)), environment, universe, underForall);
        }
      }
      case FORALL, EXISTS -> {
        @Nullable Term[] outer = slots.clone();
        int inner = table.open(condition, universe, slots);
        holds =
            add(
                Literal.of(condition.lastArg()),
                environment,
                inner,
                underForall || inner != universe);
        for (int i = 0; i < condition.arity() - 1; i++) {
          slots[condition.arg(i).number()] = outer[condition.arg(i).number()];
        }
      }
      case IMPLIES -> {
        Term extended = space.environments().extend(table, environment, condition.arg(0), slots);
        holds = add(Literal.of(condition.arg(1)), extended, universe, underForall);
      }
      case OUTLIVES -> table.constrain(table.instantiate(condition, slots));
      case AMBIGUOUS -> causes |= Result.AMBIGUOUS;
      case OVERSIZED -> causes |= Result.SIZE;
      default -> throw new IllegalArgumentException("`" + condition + "` is not a goal");
    }
    return holds;
  }

  final void addDeferred(Term environment, boolean underForall) {
    if (table.hasDeferred()) {
      takeDeferred(environment, underForall);
    }
  }

  private void takeDeferred(Term environment, boolean underForall) {
    boolean compress = underForall || table.hasOwnPlaceholders();
    for (Literal deferred : table.takeDeferred()) {
      Conjunct conjunct =
          new Conjunct(deferred.symbol(), deferred.args(), environment, compress, 0);
      if (deferred.symbol().kind() != Kind.SUBTYPE) {
        append(conjunct);
      } else {
        stuck = stuck == null ? new ArrayList<>() : stuck;
        stuck.add(conjunct);
      }
    }
  }

  final void append(Conjunct conjunct) {
    if (last == null) {
      first = conjunct;
    } else {
      last.next = conjunct;
    }
    last = conjunct;
    conjunctCount++;
    untried++;
  }

  final void weigh() {
    int headSize = goal.variables.length == 0 ? goal.size() : sizeOf(goal.args());
    for (Conjunct each = first; each != null; each = each.next) {
      each.weight = Shares.weight(sizeOf(each.args), headSize);
      weight += each.weight;
    }
  }

  private int sizeOf(Term[] args) {
    int size = 1;
    for (Term arg : args) {
      size += table.sizeOf(arg);
    }
    return size;
  }
}
