package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.infer.Canonical;
import dev.rondo.infer.Table;
import dev.rondo.infer.TooDeep;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One try at an atom or a negation in a {@link Conjunction}. A retry is a new one. */
final class Conjunct {
  /** The classes of a wave, in the order in which they run. */
  private static final int NO_UNBOUND_INPUT = 0;

  private static final int SELF_KNOWN = 1;
  static final int OTHER = 2;

  final Symbol predicate;
  final Term[] args;
  final Term environment;
  final boolean underForall;

  /** How many tries came before this one. */
  final int retries;

  /** Whether it holds no variable, bound or not. */
  private final boolean ground;

  int weight = 1;
  State state = State.UNTRIED;
  @Nullable Conjunct next;
  @Nullable Conjunct nextInWave;

  private @Nullable Goal goal;

  /** Null if the goal was canonical as it stood. */
  private @Nullable Canonical form;

  @Nullable Result result;

  /** While it waits: for which frame, on whose behalf, and who else waits for that frame. */
  @Nullable Frame awaited;

  @Nullable Attempt waiter;
  @Nullable Conjunct nextWaiter;

  enum State {
    UNTRIED,
    /** In the current wave, or in the one that failed. */
    ASKED,
    /** Answered {@code maybe}, and nothing has been learnt since. */
    UNDECIDED,
    /** Proved, or superseded by a retry. */
    FINISHED
  }

  Conjunct(Symbol predicate, Term[] args, Term environment, boolean underForall, int retries) {
    this.predicate = predicate;
    this.args = args;
    this.environment = environment;
    this.underForall = underForall;
    this.retries = retries;
    boolean variables = environment.has(Term.VARIABLES);
    for (Term arg : args) {
      variables |= arg.has(Term.VARIABLES);
    }
    this.ground = !variables;
  }

  Conjunct retry() {
    Conjunct retry = new Conjunct(predicate, args, environment, underForall, retries + 1);
    retry.weight = weight;
    return retry;
  }

  /** For one without variables, whose goal is the same in any table. */
  Conjunct untriedCopy() {
    Conjunct copy = new Conjunct(predicate, args, environment, underForall, retries);
    copy.weight = weight;
    copy.goal = goal;
    return copy;
  }

  /** Its canonical goal. The table does not change during a wave, so this may be put off. */
  Goal goal(Table table, SearchSpace space) {
    if (goal == null) {
      goal =
          isCanonical()
              ? space.groundGoal(environment, predicate, args)
              : canonicalize(table, space);
    }
    return goal;
  }

  boolean isUnasked() {
    return result == null && awaited == null;
  }

  /** Whether nothing that the conjunction has yet to learn can change its goal. */
  boolean isSettled() {
    return state == State.ASKED || isCanonical();
  }

  @Nullable Goal askedGoal() {
    return goal;
  }

  /** The table's variables in the goal that it asked, in that goal's order. */
  List<Term> originals() {
    return form == null ? List.of() : List.of(form.originals());
  }

  int waveClass(Table table) {
    if (ground) {
      return NO_UNBOUND_INPUT;
    } else if (predicate.kind() == Kind.NOT) {
      return table.isOpen(args[0]) || table.isOpen(environment) ? OTHER : NO_UNBOUND_INPUT;
    }
    for (int i = Goal.inputsOf(predicate, args.length) - 1; i >= 0; i--) {
      if (table.isOpen(args[i])) {
        return table.shallow(args[0]).kind() == Kind.VARIABLE ? OTHER : SELF_KNOWN;
      }
    }
    return NO_UNBOUND_INPUT;
  }

  /** Enters its answer in the table; an overflow's hints are left out. False on a clash. */
  boolean mergeInto(Table table, Result answer) {
    if (answer == Result.YES || answer.isOverflow()) {
      return true;
    }
    if (form != null) {
      return form.apply(table, answer.bindings(), answer.residual());
    }
    Canonical.applyGround(table, answer.residual());
    return true;
  }

  boolean isStale(Table table, Result answer) {
    return form != null
        && form.isStale(table, answer.isOverflow() ? Bindings.NONE : answer.bindings());
  }

  /** The goals still unanswered in the wave that starts here: what an attempt waits on. */
  @Override
  public String toString() {
    StringJoiner goals = new StringJoiner(", ");
    for (Conjunct each = this; each != null; each = each.nextInWave) {
      if (each.result == null) {
        goals.add(String.valueOf(each.goal));
      }
    }
    return goals.toString();
  }

  private boolean isCanonical() {
    return ground && !underForall;
  }

  private Goal canonicalize(Table table, SearchSpace space) {
    try {
      int inputs = Goal.inputsOf(predicate, args.length);
      form = new Canonical(table, environment, args, inputs, underForall);
      return space.goal(predicate, form);
    } catch (TooDeep oversized) {
      return space.groundGoal(Goals.TRUE, Goals.OVERSIZED.symbol(), Bindings.NONE);
    }
  }
}
