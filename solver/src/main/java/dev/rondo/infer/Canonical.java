package dev.rondo.infer;

import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Sort;
import dev.rondo.term.Term;
import dev.rondo.term.Variables;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A goal's environment and arguments, freed of the table that they came from, and the way back.
 * Variables are numbered by first appearance, the environment's first.
 */
public final class Canonical {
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
  private final Term[] args;
  private final Term[] originals;
  private final int inputVariables;
  private final @Nullable Universes universes;

  /**
   * Canonicalises a goal.
   *
   * @param inputs how many of the arguments, from the first, are inputs
   * @param compress whether to close the gaps between its placeholders' universes, so that a cycle
   *     through a {@code forall} comes back to the same goal
   */
  public Canonical(Table table, Term environment, Term[] args, int inputs, boolean compress) {
    Renumbering renumbering = Renumbering.ofGoal(table);
    Term hypotheses = renumbering.rewrite(environment);
    Term[] renumbered = new Term[args.length];
    int amongInputs = renumbering.count();
    for (int i = 0; i < args.length; i++) {
      renumbered[i] = renumbering.rewrite(args[i]);
      amongInputs = i < inputs ? renumbering.count() : amongInputs;
    }
    Universes used = compress ? Universes.usedBy(hypotheses, renumbered) : null;
    if (used != null) {
      Arrays.setAll(renumbered, i -> used.compress(renumbered[i]));
    }
    this.environment = used == null ? hypotheses : used.compress(hypotheses);
    this.args = renumbered;
    this.originals = renumbering.originals();
    this.inputVariables = amongInputs;
    this.universes = used;
  }

  public Term environment() {
    return environment;
  }

  /** The arguments; the array must not be changed. */
  public Term[] args() {
    return args;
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
