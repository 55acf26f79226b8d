package dev.rondo.search;

import dev.rondo.infer.Canonical;
import dev.rondo.infer.Change;
import dev.rondo.infer.Clause;
import dev.rondo.infer.ClauseSource;
import dev.rondo.infer.Environments;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Origin;
import dev.rondo.infer.Table;
import dev.rondo.term.Goals;
import dev.rondo.term.Kind;
import dev.rondo.term.Term;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A program under fixed limits, and the cache of what is known of its goals. Any number of threads
 * may query it. To evict, start another, so that no component is ever half there.
 */
public final class SearchSpace {
  private static final Origin GOAL = new Origin("goal", null);
  private static final Origin NEGATION = new Origin("negation", null);
  private static final Clause[] OVERSIZED = {
    Clause.forGoal(new Origin("size limit", null), Goals.OVERSIZED)
  };
  private static final Clause[] OPEN_NEGATION = {Clause.forGoal(NEGATION, Goals.AMBIGUOUS)};

  final ClauseSource source;
  final int sizeLimit;
  final int workLimit;
  final int fixpointLimit;
  final GoalTable goals;

  /** Orders the start of a query against a component's publication. */
  final AtomicInteger epoch;

  /** The answers to queries that did not fit the work limit. */
  final Map<Goal, Result> divided;

  private final Environments environments;

  /** What its queries fail with, once its table belongs to an edited program. */
  private volatile @Nullable Supplier<RuntimeException> retired;

  /**
   * Makes an empty space.
   *
   * @param uncountedTerms how many new terms its {@link #weight} may leave out, to save counting
   */
  public SearchSpace(
      ClauseSource source, int sizeLimit, int workLimit, int fixpointLimit, int uncountedTerms) {
    this.source = source;
    this.sizeLimit = sizeLimit;
    this.workLimit = workLimit;
    this.fixpointLimit = fixpointLimit;
    this.goals = new GoalTable(uncountedTerms);
    this.epoch = new AtomicInteger();
    this.divided = new ConcurrentHashMap<>();
    this.environments = new Environments();
  }

  private SearchSpace(SearchSpace old, ClauseSource source, boolean lostGoals) {
    this.source = source;
    this.sizeLimit = old.sizeLimit;
    this.workLimit = old.workLimit;
    this.fixpointLimit = old.fixpointLimit;
    this.goals = old.goals;
    this.epoch = old.epoch;
    // Nothing records which goals a division read, only that they are all in its table.
    this.divided = lostGoals ? new ConcurrentHashMap<>() : old.divided;
    this.environments = old.environments;
  }

  /**
   * The space of an edited program, which takes over what is still true. This one's source must
   * have stopped giving clauses. Its queries need not have ended: they fail when they next need a
   * goal.
   */
  public SearchSpace after(Change change, ClauseSource edited, Supplier<RuntimeException> failure) {
    retired = failure;
    return new SearchSpace(this, edited, new Invalidation(this, change).run());
  }

  /** The goal of parts that hold no variable. */
  public Goal groundGoal(Term environment, Literal parts) {
    return unlessRetired(goals.intern(environment, parts));
  }

  /** The goal that stands for any that is too large to build. */
  public Goal oversizedGoal() {
    return groundGoal(Goals.TRUE, Literal.of(Goals.OVERSIZED));
  }

  /** The goal of a canonical form. */
  public Goal goal(Canonical form) {
    return unlessRetired(goals.intern(form.environment(), form));
  }

  /** The answer to a query for the goal, if that takes no search. */
  public @Nullable Result cached(Goal goal) {
    Outcome outcome = goal.outcome;
    if (outcome != null && outcome.need <= workLimit) {
      return outcome.result;
    }
    return goal.floor > workLimit ? divided.get(goal) : null;
  }

  /** An empty table for a goal that has yet to be canonicalised. */
  public Table newTable() {
    return new Table(0, 0, sizeLimit);
  }

  public Environments environments() {
    return environments;
  }

  /** About how many entries it holds. */
  public int size() {
    return goals.estimatedSize() + environments.size();
  }

  /** Its entries and the terms that they keep alive, which cost about as much each. */
  public long weight() {
    return goals.weight() + environments.size();
  }

  /** Checked after the lookup, so that an edit has seen every goal that an older query holds. */
  private Goal unlessRetired(Goal found) {
    Supplier<RuntimeException> failure = retired;
    if (failure != null) {
      throw failure.get();
    }
    return found;
  }

  boolean isCoinductive(Goal goal) {
    return goal.kind().isAtom() && source.isCoinductive(goal.symbol());
  }

  /** The clauses that may prove a goal. A goal that is no atom has one, made of itself. */
  Clause[] clauses(Goal goal) {
    if (goal.exceeds(sizeLimit)) {
      return OVERSIZED;
    }
    return goal.kind().isAtom() ? source.clauses(goal, goal.environment) : ownClauses(goal);
  }

  private static Clause[] ownClauses(Goal goal) {
    if (!goal.isNegation()) {
      Literal[] parts =
          goal.kind() == Kind.AND
              ? Literal.ofAll(goal.args())
              : new Literal[] {Literal.of(goal.term())};
      return new Clause[] {Clause.forGoal(GOAL, parts)};
    }
    return goal.variables.length > 0
        ? OPEN_NEGATION
        : new Clause[] {Clause.forGoal(NEGATION, goal.first())};
  }
}
