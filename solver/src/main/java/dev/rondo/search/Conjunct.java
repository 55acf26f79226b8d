package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.infer.Canonical;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Table;
import dev.rondo.infer.TooDeep;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One try at an atom or a negation in a {@link Conjunction}. A retry is a new one. */
final class Conjunct extends Literal {
  static final byte UNTRIED = 0;

  /** In the current wave, or in the one that failed. */
  static final byte ASKED = 1;

  /** Answered {@code maybe}, and nothing has been learnt since. */
  static final byte UNDECIDED = 2;

  /** Proved, or superseded by a retry. */
  static final byte FINISHED = 3;

  /** The classes of a wave, in the order in which they run. */
  private static final int NO_UNBOUND_INPUT = 0;

  private static final int SELF_KNOWN = 1;
  static final int OTHER = 2;

  final Term environment;
  final boolean underForall;

  /** How many tries came before this one. */
  final int retries;

  /** Whether it holds no variable, bound or not. */
  final boolean ground;

  int weight = 1;

  /** One of the four states. A store of an enum's constant would have to tell the collector. */
  byte state;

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

  Conjunct(Literal parts, Term environment, boolean underForall, int retries) {
    super(parts);
    this.environment = environment;
    this.underForall = underForall;
    this.retries = retries;
    this.ground = !environment.has(Term.VARIABLES) && !parts.has(Term.VARIABLES);
  }

  Conjunct retry() {
    Conjunct retry = new Conjunct(this, environment, underForall, retries + 1);
    retry.weight = weight;
    return retry;
  }

  /** For one without variables, whose goal is the same in any table. */
  Conjunct untriedCopy() {
    Conjunct copy = new Conjunct(this, environment, underForall, retries);
    copy.weight = weight;
    copy.goal = goal;
    return copy;
  }

  /** Its canonical goal. The table does not change during a wave, so this may be put off. */
  Goal goal(Table table, SearchSpace space) {
    if (goal == null) {
      goal = isCanonical() ? space.groundGoal(environment, this) : canonicalize(table, space);
    }
    return goal;
  }

  boolean isUnasked() {
    return result == null && awaited == null;
  }

  /** Whether nothing that the conjunction has yet to learn can change its goal. */
  boolean isSettled() {
    return state == ASKED || isCanonical();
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
    } else if (kind() == Kind.NOT) {
      return table.isOpen(first()) || table.isOpen(environment) ? OTHER : NO_UNBOUND_INPUT;
    }
    boolean open =
        hasInput(Term.VARIABLES)
            && (table.isOpen(first())
                || table.isOpen(middle())
                || (!isEquation() && table.isOpen(last())));
    return !open
        ? NO_UNBOUND_INPUT
        : table.shallow(first()).kind() == Kind.VARIABLE ? OTHER : SELF_KNOWN;
  }

  /** Enters its answer in the table; an overflow's hints are left out. False on a clash. */
  boolean mergeInto(Table table, Result answer) {
    if (answer.isOverflow()) {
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
      form = Canonical.of(table, environment, this, underForall);
      return space.goal(form);
    } catch (TooDeep oversized) {
      return space.oversizedGoal();
    }
  }
}
