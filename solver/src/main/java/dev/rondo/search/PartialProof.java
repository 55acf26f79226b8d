package dev.rondo.search;

import dev.rondo.infer.Canonical;
import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.infer.Renumbering;
import dev.rondo.infer.Residuals;
import dev.rondo.infer.Table;
import dev.rondo.infer.TooDeep;
import dev.rondo.term.Goals;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One way of proving a goal, some steps in: what it has made of the goal's variables, and the
 * subgoals that the solver could not decide. It is immutable and canonical, so a step can start
 * from it any number of times, and two that are the same have the same {@link #term}.
 */
final class PartialProof {
  private static final Origin STEP = new Origin("enumeration", null);

  /** What a step comes to if only an ambiguous clause or the size limit stands in its way. */
  static final PartialProof BLOCKED =
      new PartialProof(0, new Term[0], Goals.TRUE, Goals.AMBIGUOUS, Goals.TRUE);

  /** The three lists below, as one term. */
  final Term term;

  private final Term values;
  private final Term pending;
  private final Term constraints;
  private final Term[] variables;
  private final int goalUniverse;

  private PartialProof(
      int goalUniverse, Term[] variables, Term values, Term pending, Term constraints) {
    this.goalUniverse = goalUniverse;
    this.variables = variables;
    this.values = values;
    this.pending = pending;
    this.constraints = constraints;
    this.term = Goals.and(values, pending, constraints);
  }

  /** The goal after the solver's own steps; null if it has no solution. */
  static @Nullable PartialProof of(Goal goal, Probe probe) {
    Term values = Goals.TRUE.withArgs(goal.variables);
    return new PartialProof(goal.universe(), goal.variables, values, Goals.TRUE, Goals.TRUE)
        .settle(List.of(under(goal.environment, goal.term())), probe);
  }

  /** Whether this is {@link #BLOCKED}. */
  boolean isBlocked() {
    return pending == Goals.AMBIGUOUS;
  }

  /** The values of the goal's variables. */
  Term[] values() {
    return values.argArray();
  }

  /** How many subgoals are left. With none, it is a proof. */
  int subgoals() {
    return pending.arity();
  }

  /** A subgoal in this proof's own variables. */
  Goal subgoal(int position) {
    return new Goal(environment(position), Literal.of(atom(position)), variables, 0);
  }

  /** The other subgoals and the constraints. */
  Term besides(int position) {
    return Goals.and(pending.args().update(position, constraints));
  }

  /** A subgoal in canonical form. */
  Canonical canonical(int position, SearchSpace space) {
    return canonical(position, newTable(space));
  }

  /** Its bindings, and the residual if it is a proof. */
  Result result(SearchSpace space) {
    Table table = newTable(space);
    constraints.args().forEach(table::constrain);
    Renumbering renumbering = Renumbering.ofAnswer(table);
    Term[] bindings = renumbering.rewriteAll(values());
    return subgoals() > 0
        ? Result.maybe(bindings, Result.AMBIGUOUS)
        : Result.yes(bindings, Residuals.of(table, renumbering, goalUniverse));
  }

  /**
   * Replaces a subgoal by a clause's conditions. They go last, so that every subgoal has its turn
   * and a finite one can cut an infinite one short. Null if that fails.
   */
  @Nullable PartialProof unfold(int position, Clause clause, Probe probe) {
    List<Term> conditions = new ArrayList<>();
    Term head = clause.head();
    for (int i = 0; head != null && i < head.arity(); i++) {
      conditions.add(Goals.equal(head.arg(i), atom(position).arg(i)));
    }
    for (int i = 0; i < clause.conditionCount(); i++) {
      conditions.add(clause.condition(i));
    }
    List<Term> goals = pending.args().removeAt(position).toJavaList();
    goals.add(under(environment(position), listOf(conditions)));
    return settle(goals, probe);
  }

  /** Takes in one solution of a subgoal, or the hints of a {@code maybe}. Null on a clash. */
  @Nullable PartialProof resume(int position, Result answer, Probe probe) {
    Table table = newTable(probe.space);
    constraints.args().forEach(table::constrain);
    try {
      if (!canonical(position, table).apply(table, answer.bindings(), answer.residual())) {
        return null;
      }
      List<Term> goals =
          (answer.isYes() ? pending.args().removeAt(position) : pending.args()).toJavaList();
      for (Literal each = table.takeDeferred(); each != null; each = table.takeDeferred()) {
        goals.add(under(environment(position), each.term()));
      }
      PartialProof informed = snapshot(table, goals);
      return informed.settle(informed.pending.args().asJava(), probe);
    } catch (TooDeep oversized) {
      return BLOCKED;
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PartialProof proof && term == proof.term;
  }

  @Override
  public int hashCode() {
    return term.hashCode();
  }

  /** Lets the solver decide all that it can of the goals. */
  private @Nullable PartialProof settle(List<Term> goals, Probe probe) {
    Literal scope = Literal.of(Goals.TRUE.symbol(), Variables.placeholder(universe(), Sort.TYPE));
    Goal context = new Goal(Goals.TRUE, scope, variables, 0);
    Clause clause = Clause.forGoal(STEP, constraints, listOf(goals));
    probe.charge(term);
    Conjunction conjunction = Conjunction.of(context, clause, probe.space);
    if (conjunction == null) {
      return null;
    }
    for (Conjunct wave = conjunction.startWave(); wave != null; wave = conjunction.startWave()) {
      for (Conjunct each = wave; each != null; each = each.nextInWave) {
        each.result = probe.ask(conjunction.goalOf(each));
        if (each.result == Result.NO) {
          return null;
        }
      }
      conjunction.mergeWave();
    }
    if (conjunction.result() == Result.NO) {
      return null;
    }
    List<Conjunct> unproved = conjunction.unproved();
    if (unproved == null) {
      return BLOCKED;
    }
    try {
      return snapshot(conjunction.table, unproved.stream().map(PartialProof::goalOf).toList());
    } catch (TooDeep oversized) {
      return BLOCKED;
    }
  }

  private PartialProof snapshot(Table table, List<Term> goals) {
    TreeSet<Term> outlives = new TreeSet<>();
    table.constraints().forEach(constraint -> outlives.add(table.resolve(constraint)));
    List<Term> distinct = goals.stream().map(table::resolve).distinct().toList();
    Literal parts =
        Literal.of(Goals.TRUE.symbol(), values, listOf(distinct), listOf(List.copyOf(outlives)));
    Canonical form = Canonical.of(table, Goals.TRUE, parts, false);
    return new PartialProof(
        goalUniverse, form.variables(), form.first(), form.middle(), form.last());
  }

  private Canonical canonical(int position, Table table) {
    return Canonical.of(table, environment(position), Literal.of(atom(position)), true);
  }

  private Table newTable(SearchSpace space) {
    return new Table(variables.length, universe(), space.sizeLimit);
  }

  private int universe() {
    return Math.max(goalUniverse, term.universe());
  }

  private Term environment(int position) {
    return pending.arg(position).arg(0);
  }

  private Term atom(int position) {
    return pending.arg(position).arg(1);
  }

  private static Term goalOf(Conjunct conjunct) {
    return under(conjunct.environment, conjunct.term());
  }

  private static Term under(Term environment, Term goal) {
    return Goals.implies(environment.args(), goal);
  }

  private static Term listOf(List<Term> terms) {
    return Goals.TRUE.withArgs(terms.toArray(Term[]::new));
  }
}
