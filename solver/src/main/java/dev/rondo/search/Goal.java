package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A canonical goal, and what is known of it. A {@link SearchSpace} has one object for each.
 *
 * <p>Threads share the mutable fields without locks. That is sound because every value that any of
 * them stores is immutable and true, so a lost or late write costs only time.
 */
public final class Goal {
  static final Goal[] NONE = {};
  private static final VarHandle FRAME;

  static {
    try {
      FRAME = MethodHandles.lookup().findVarHandle(Goal.class, "frame", Frame.class);
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError("Goal.frame is missing", impossible);
    }
  }

  final Term environment;
  final Symbol predicate;
  final Term[] variables;
  final char inputVariables;
  private final int hash;

  /** Most goals have at most three arguments. An array would be one more fetch for each hit. */
  private final @Nullable Term first;

  private final @Nullable Term second;

  /** The third argument, or an array of all if there are more. */
  private final @Nullable Object rest;

  private final char size;
  private final char universe;

  /** The next goal in its chain of a {@link GoalPage}. */
  @Nullable Goal nextInSlot;

  /** Set by an edit, before the queries of the edited program begin. */
  boolean removed;

  /** Set once it is finished, and replaced only by one with the same result. */
  @Nullable Outcome outcome;

  /** The open frame of the first query that is working on it. */
  @Nullable Frame frame;

  /** While it is unfinished: goals that it certainly requests, if any were ever seen. */
  @Nullable Requests known;

  /** Its closure has at least this many goals. */
  int floor;

  /** Wraps the array so that a racing thread sees it filled. */
  static final class Requests {
    final Goal[] goals;

    Requests(Goal[] goals) {
      this.goals = goals;
    }
  }

  Goal(Term environment, Symbol predicate, Term[] args, Term[] variables, int inputs) {
    this.environment = environment;
    this.predicate = predicate;
    this.variables = variables;
    this.inputVariables = (char) Math.min(inputs, Term.SATURATED); // Far past any size limit.
    this.hash = hash(environment, predicate, args);
    this.first = args.length > 0 ? args[0] : null;
    this.second = args.length > 1 ? args[1] : null;
    this.rest = args.length > 3 ? args : args.length > 2 ? args[2] : null;
    int nodes = 1;
    int highest = environment.universe();
    for (Term arg : args) {
      nodes = Math.min(nodes + arg.size(), Term.SATURATED);
      highest = Math.max(highest, arg.universe());
    }
    this.size = (char) nodes;
    this.universe = (char) highest;
  }

  /** The hash of a goal of these parts. It is never zero. */
  public static int hash(Term environment, Symbol predicate, Term[] args) {
    int hash = predicate.hashCode() + environment.hashCode();
    for (Term arg : args) {
      hash = hash * 0x9E3779B1 + arg.hashCode();
    }
    return hash == 0 ? 1 : hash;
  }

  /** How many of a goal's arguments are inputs: all but the value of an equation about an alias. */
  public static int inputsOf(Symbol predicate, int arity) {
    Kind kind = predicate.kind();
    return kind == Kind.ALIAS_EQ || kind == Kind.NORMALIZE ? arity - 1 : arity;
  }

  /** The goal without its hypotheses. */
  public Term term() {
    return predicate.apply(args());
  }

  public Symbol predicate() {
    return predicate;
  }

  /** Its arguments, which must not be changed. */
  public Term[] args() {
    if (first == null || second == null) {
      return first == null ? Bindings.NONE : new Term[] {first};
    } else if (rest == null) {
      return new Term[] {first, second};
    }
    return rest instanceof Term third ? new Term[] {first, second, third} : (Term[]) rest;
  }

  /** The hypotheses, as the arguments of a conjunction. */
  public Term environment() {
    return environment;
  }

  /** How many of its variables, from the first, appear in its hypotheses or inputs. */
  public int inputVariables() {
    return inputVariables;
  }

  boolean claim(Frame opened) {
    return FRAME.compareAndSet(this, (Frame) null, opened);
  }

  /** Whether an edit has taken it out of its table, so that it must be looked up again. */
  public boolean isRemoved() {
    return removed;
  }

  public boolean isNegation() {
    return predicate.kind() == Kind.NOT;
  }

  /** The highest universe of anything in it. */
  int universe() {
    return universe;
  }

  /** Its nodes as a tree. */
  int size() {
    return size;
  }

  boolean exceeds(int sizeLimit) {
    if (size + environment.size() <= Math.min(sizeLimit, Term.SATURATED)) {
      return false;
    }
    // An environment is two levels above its terms: the conjunction and a hypothesis.
    int largest = Math.max(environment.height() - 2, environment.arity());
    for (Term arg : args()) {
      largest = Math.max(largest, arg.height());
    }
    return Math.max(largest, variables.length) > sizeLimit;
  }

  boolean isMadeOf(Term otherEnvironment, Symbol otherPredicate, Term[] args) {
    return predicate == otherPredicate
        && environment == otherEnvironment
        && first == (args.length > 0 ? args[0] : null)
        && second == (args.length > 1 ? args[1] : null)
        && (args.length > 3
            ? rest instanceof Term[] all && Arrays.equals(all, args)
            : rest == (args.length > 2 ? args[2] : null));
  }

  boolean hasPartsOf(Goal other) {
    return hash == other.hash && isMadeOf(other.environment, other.predicate, other.args());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return (environment == Goals.TRUE ? term() : Goals.implies(environment.args(), term()))
        .toString();
  }
}
