package dev.rondo.search;

import dev.rondo.infer.Literal;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A canonical goal, and what is known of it. A {@link SearchSpace} has one object for each.
 *
 * <p>Threads share the mutable fields without locks. That is sound because every value that any of
 * them stores is immutable and true, so a lost or late write costs only time.
 */
public final class Goal extends Literal {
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
  final Term[] variables;
  final char inputVariables;
  private final int hash;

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

  Goal(Term environment, Literal parts, Term[] variables, int inputs) {
    super(parts);
    this.environment = environment;
    this.variables = variables;
    this.inputVariables = (char) Math.min(inputs, Term.SATURATED); // Far past any size limit.
    this.hash = hash(environment, parts);
    int inner = Math.max(parts.middle().universe(), parts.last().universe());
    this.universe =
        (char) Math.max(Math.max(environment.universe(), parts.first().universe()), inner);
  }

  /** The hash of a goal of these parts. It is never zero. */
  public static int hash(Term environment, Literal parts) {
    int hash = parts.symbol().hashCode() + environment.hashCode();
    hash = hash * 0x9E3779B1 + parts.first().hashCode();
    hash = hash * 0x9E3779B1 + parts.middle().hashCode();
    hash = hash * 0x9E3779B1 + parts.last().hashCode();
    return hash == 0 ? 1 : hash;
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
    return kind() == Kind.NOT;
  }

  /** The highest universe of anything in it. */
  int universe() {
    return universe;
  }

  boolean exceeds(int sizeLimit) {
    if (size() + environment.size() <= Math.min(sizeLimit, Term.SATURATED)) {
      return false;
    }
    return largestMeasure() > sizeLimit;
  }

  private int largestMeasure() {
    // An environment is two levels above its terms: the conjunction and a hypothesis.
    int largest = Math.max(environment.height() - 2, environment.arity());
    for (Term arg : args()) {
      largest = Math.max(largest, arg.height());
    }
    return Math.max(largest, variables.length);
  }

  boolean isMadeOf(Term otherEnvironment, Literal parts) {
    return symbol() == parts.symbol() && hasArgsOf(parts) && environment == otherEnvironment;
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
