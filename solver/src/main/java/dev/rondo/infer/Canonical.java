package dev.rondo.infer;

import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A goal and its environment, freed of the table that they came from, and the way back. Variables
 * are numbered by first appearance, the environment's first.
 */
public final class Canonical extends Literal {
  /** For each count, the variables of most goals, so that those need not each keep an array. */
  private static final Term[][] PLAIN_VARIABLES = new Term[8][];

  static {
    for (int count = 0; count < PLAIN_VARIABLES.length; count++) {
      PLAIN_VARIABLES[count] = new Term[count];
      for (int i = 0; i < count; i++) {
        PLAIN_VARIABLES[count][i] = Variables.inference(i, Sort.TYPE, 0);
      }
    }
  }

  private final Term environment;
  private final Term[] originals;
  private final int inputVariables;
  private final @Nullable Universes universes;

  private Canonical(
      Literal goal, Term environment, Term[] originals, int inputs, @Nullable Universes universes) {
    super(goal);
    this.environment = environment;
    this.originals = originals;
    this.inputVariables = inputs;
    this.universes = universes;
  }

  /**
   * Canonicalises a goal.
   *
   * @param compress whether to close the gaps between its placeholders' universes, so that a cycle
   *     through a {@code forall} comes back to the same goal
   */
  public static Canonical of(Table table, Term environment, Literal goal, boolean compress) {
    Renumbering renumbering = Renumbering.ofGoal(table);
    Term hypotheses = renumbering.rewrite(environment);
    int assumed = renumbering.count();
    Term first = renumbering.rewrite(goal.first());
    Term middle = renumbering.rewrite(goal.middle());
    int beforeLast = goal.arity() > 1 ? renumbering.count() : assumed;
    Literal renumbered = goal.with(first, middle, renumbering.rewrite(goal.last()));
    int inputs = goal.isEquation() ? beforeLast : renumbering.count();
    Canonical form = new Canonical(renumbered, hypotheses, renumbering.originals(), inputs, null);
    return compress ? form.compressed() : form;
  }

  private Canonical compressed() {
    Universes used = Universes.usedBy(environment, first(), middle(), last());
    Literal goal = with(used.compress(first()), used.compress(middle()), used.compress(last()));
    return new Canonical(goal, used.compress(environment), originals, inputVariables, used);
  }

  public Term environment() {
    return environment;
  }

  /** The table's variables that the goal holds, by their canonical numbers; not to be changed. */
  public Term[] originals() {
    return originals;
  }

  /** The goal's own variables, in order; not to be changed. */
  public Term[] variables() {
    boolean plain = originals.length < PLAIN_VARIABLES.length;
    for (Term original : originals) {
      plain &= original.sort() == Sort.TYPE && original.universe() == 0;
    }
    if (plain) {
      return PLAIN_VARIABLES[originals.length];
    }
    Term[] variables = new Term[originals.length];
    for (int i = 0; i < variables.length; i++) {
      Term variable = Variables.inference(i, originals[i].sort(), originals[i].universe());
      variables[i] = universes == null ? variable : universes.compress(variable);
    }
    return variables;
  }

  /** How many of the variables, from the first, appear in the environment or an input. */
  public int inputVariables() {
    return inputVariables;
  }

  /** Enters an answer to the goal in the table that it came from. False if the two clash. */
  public boolean apply(Table table, Term[] bindings, Term[] residual) {
    if (residual.length == 0 && bindings.length == 1 && !bindings[0].has(Term.VARIABLES)) {
      return Unifier.unify(table, originals[0], restored(bindings[0]));
    }
    Import imported = new Import(table, bindings.length == 0 ? originals : Bindings.NONE);
    for (int i = 0; i < bindings.length; i++) {
      Term value = restored(bindings[i]);
      if (!imported.names(value, originals[i])
          && !Unifier.unify(table, originals[i], imported.rewrite(value))) {
        return false;
      }
    }
    for (Term constraint : residual) {
      table.constrain(imported.rewrite(restored(constraint)));
    }
    return true;
  }

  /** Enters the residual of a goal that was canonical as it stood. */
  public static void applyGround(Table table, Term[] residual) {
    Import imported = new Import(table, Bindings.NONE);
    for (Term constraint : residual) {
      table.constrain(imported.rewrite(constraint));
    }
  }

  /** Whether the table now knows more of the goal's variables than these bindings told it. */
  public boolean isStale(Table table, Term[] bindings) {
    Term[] now = Renumbering.ofAnswer(table).bindings(originals);
    for (int i = 0; i < now.length; i++) {
      if (bindings.length == 0 || now[i] != restored(bindings[i])) {
        return true;
      }
    }
    return false;
  }

  private Term restored(Term term) {
    return universes == null ? term : universes.restore(term);
  }

  /** Gives an answer's variables their counterparts in the table. */
  private static final class Import extends Rewriter {
    private final Table table;

    /** Starts as an array that is not ours, and is copied before any write. */
    private @Nullable Term[] counterparts;

    Import(Table table, Term[] known) {
      super(Term.VARIABLES);
      this.table = table;
      this.counterparts = known;
    }

    /** Whether {@code value} is just a first name for {@code original}, as it then becomes. */
    boolean names(Term value, Term original) {
      boolean isNew = value.kind() == Kind.VARIABLE && counterpartOf(value) == null;
      if (isNew && value.sort() == original.sort()) {
        put(value, original);
        return true;
      }
      return false;
    }

    @Override
    protected Term visit(Term term) {
      if (term.kind() != Kind.VARIABLE) {
        return rewriteArgs(term);
      }
      Term known = counterpartOf(term);
      return known != null ? known : put(term, table.newVariable(term.sort(), table.universe()));
    }

    private @Nullable Term counterpartOf(Term variable) {
      return variable.number() < counterparts.length ? counterparts[variable.number()] : null;
    }

    private Term put(Term variable, Term counterpart) {
      if (variable.number() >= counterparts.length) {
        counterparts = Arrays.copyOf(counterparts, variable.number() * 2 + 2);
      }
      counterparts[variable.number()] = counterpart;
      return counterpart;
    }
  }
}
