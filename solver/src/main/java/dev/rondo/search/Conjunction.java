package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Renumbering;
import dev.rondo.infer.Residuals;
import dev.rondo.infer.Table;
import dev.rondo.infer.TooDeep;
import dev.rondo.infer.Unifier;
import dev.rondo.search.Conjunct.State;
import dev.rondo.term.Kind;
import dev.rondo.term.Rewriter;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A candidate: one clause applied to one goal. It says which goals to ask next and merges their
 * answers, but asks nothing itself, so every way of getting answers shares it:
 *
 * <pre>{@code
 * for (Conjunct wave = startWave(); wave != null; wave = startWave()) {
 *   // for each conjunct along nextInWave: conjunct.result = the answer to goalOf(conjunct)
 *   mergeWave();
 * }
 * return result();
 * }</pre>
 */
final class Conjunction {
  private static final @Nullable Term[] NO_SLOTS = {};

  final Goal goal;
  final Clause clause;
  final Table table;
  private final SearchSpace space;

  /** The values of the clause's parameters; null for one that it never needed. */
  final @Nullable Term[] slots;

  private Term @Nullable [] headBindings;

  /** The sum of its conjuncts' weights just after matching. */
  int weight;

  int conjunctCount;
  private int untried;
  private int undecided;
  @Nullable Conjunct first;
  private @Nullable Conjunct last;
  private @Nullable Conjunct wave;

  /** Subtype goals between two unknowns, as conjuncts that are never asked. */
  private @Nullable List<Conjunct> stuck;

  private int causes;
  private @Nullable Result decided;

  private Conjunction(
      Goal goal, Clause clause, SearchSpace space, Table table, @Nullable Term[] slots) {
    this.goal = goal;
    this.clause = clause;
    this.space = space;
    this.table = table;
    this.slots = slots;
  }

  /** The candidate, or null if the head or an equality among the conditions rules it out. */
  static @Nullable Conjunction of(Goal goal, Clause clause, SearchSpace space) {
    Table table = tableFor(goal, space);
    @Nullable Term[] slots = clause.slots() == 0 ? NO_SLOTS : new Term[clause.slots()];
    try {
      Term[] head = clause.headArgs();
      for (int i = 0; head != null && i < head.length; i++) {
        if (!Unifier.match(table, head[i], goal.args[i], slots)) {
          return null;
        }
      }
      Conjunction conjunction = new Conjunction(goal, clause, space, table, slots);
      return conjunction.start() ? conjunction : null;
    } catch (TooDeep oversized) {
      Conjunction overflowed = new Conjunction(goal, clause, space, table, slots);
      overflowed.decided = Result.maybe(Result.SIZE);
      return overflowed;
    }
  }

  /**
   * What matching the head said of the goal's variables. Every result is an instance of it. Few
   * candidates are asked, so one that has learnt more since matches again.
   */
  Term[] headBindings() {
    if (headBindings == null) {
      headBindings = goal.variables.length == 0 ? Bindings.NONE : bindingsAfterMatching();
    }
    return headBindings;
  }

  /** The same candidate, from its start. If no answer can have told it anything, it is copied. */
  Conjunction again() {
    if (!table.isBlank()) {
      return Objects.requireNonNull(of(goal, clause, space));
    }
    Conjunction copy = new Conjunction(goal, clause, space, tableFor(goal, space), slots);
    for (Conjunct each = first; each != null; each = each.next) {
      copy.append(each.untriedCopy());
    }
    copy.weight = weight;
    copy.causes = causes;
    return copy;
  }

  /**
   * Whether a plain {@code yes} to each goal that it waits for would make it one, and ask no more.
   */
  boolean needsOnlyWhatItAwaits() {
    boolean plain = table.isBlank() && causes == 0;
    for (Conjunct each = first; plain && each != null; each = each.next) {
      plain = each.result == Result.YES || each.awaited != null;
    }
    return plain;
  }

  /** Whether its result needs no subgoal. */
  boolean isFact() {
    return first == null;
  }

  /** Whether a wave has started. */
  boolean hasBegun() {
    return untried < conjunctCount;
  }

  Goal goalOf(Conjunct conjunct) {
    return conjunct.goal(table, space);
  }

  /** The first conjunct of the next wave, or null if there is nothing left to try. */
  @Nullable Conjunct startWave() {
    wave = null;
    if (untried == 0 || decided != null) {
      return null;
    }
    int best = Conjunct.OTHER + 1;
    Conjunct tail = null;
    for (Conjunct each = first; each != null; each = each.next) {
      int waveClass = each.state == State.UNTRIED ? each.waveClass(table) : Integer.MAX_VALUE;
      if (waveClass < best) {
        best = waveClass;
        wave = each;
      } else if (waveClass == best) {
        Objects.requireNonNull(tail).nextInWave = each;
      } else {
        continue;
      }
      each.nextInWave = null;
      tail = each;
    }
    for (Conjunct each = wave; each != null; each = each.nextInWave) {
      each.state = State.ASKED;
      untried--;
    }
    return wave;
  }

  /**
   * Takes in the wave's results: all, or any that include a {@code no}. Returns the work it took.
   */
  int mergeWave() {
    for (Conjunct each = wave; each != null; each = each.nextInWave) {
      if (each.result == Result.NO) {
        decided = Result.NO;
        return 1;
      }
    }
    try {
      if (mergeAnswers() && (stuck == null || retryStuck())) {
        retryStale();
      } else {
        decided = Result.NO;
      }
    } catch (TooDeep oversized) {
      overflow();
    }
    return 1 + table.takeWork();
  }

  /** Its result, once no wave is left. */
  Result result() {
    if (decided != null) {
      return decided;
    }
    boolean proved = causes == 0 && undecided == 0 && stuck == null;
    return proved && table.isBlank() ? Result.YES : resultFromTable();
  }

  private Result resultFromTable() {
    int open = causes | (stuck == null ? 0 : Result.AMBIGUOUS);
    for (Conjunct each = first; undecided > 0 && each != null; each = each.next) {
      open |= each.state == State.UNDECIDED ? Objects.requireNonNull(each.result).causes() : 0;
    }
    if (open == 0 && goal.variables.length == 0 && table.constraints().isEmpty()) {
      return Result.YES;
    }
    try {
      Renumbering renumbering = Renumbering.ofAnswer(table);
      Term[] bindings = renumbering.bindings(goal.variables);
      return open != 0
          ? Result.maybe(bindings, open)
          : Result.yes(bindings, Residuals.of(table, renumbering, goal.universe()));
    } catch (TooDeep oversized) {
      return overflow();
    }
  }

  /**
   * Once no wave is left, the conjuncts that keep it from {@code yes}; null if more than they do.
   */
  @Nullable List<Conjunct> unproved() {
    List<Conjunct> unproved = new ArrayList<>(stuck == null ? List.of() : stuck);
    for (Conjunct each = first; each != null; each = each.next) {
      if (each.state == State.UNDECIDED) {
        unproved.add(each);
      }
    }
    return decided == null && causes == 0 ? unproved : null;
  }

  private static Table tableFor(Goal goal, SearchSpace space) {
    return new Table(goal.variables.length, goal.universe(), space.sizeLimit);
  }

  private Result overflow() {
    Result overflow = Result.maybe(headBindings(), Result.SIZE);
    decided = overflow;
    return overflow;
  }

  private Term[] bindingsAfterMatching() {
    Table matched = hasBegun() ? Objects.requireNonNull(of(goal, clause, space)).table : table;
    try {
      return Renumbering.ofAnswer(matched).bindings(goal.variables);
    } catch (TooDeep oversized) {
      return Bindings.NONE;
    }
  }

  private boolean start() {
    addDeferred(goal.environment, false);
    if (goal.isNegation() ? !addInverted() : !addConditions()) {
      return false;
    }
    if (stuck != null && !retryStuck()) {
      return false;
    }
    if (first != null) {
      weigh();
    }
    return true;
  }

  private boolean addConditions() {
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

  private void addDeferred(Term environment, boolean underForall) {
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

  private void append(Conjunct conjunct) {
    if (last == null) {
      first = conjunct;
    } else {
      last.next = conjunct;
    }
    last = conjunct;
    conjunctCount++;
    untried++;
  }

  private void weigh() {
    int headSize = goal.variables.length == 0 ? goal.size() : sizeOf(goal.args);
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

  private boolean mergeAnswers() {
    for (Conjunct each = wave; each != null; each = each.nextInWave) {
      Result answer = Objects.requireNonNull(each.result);
      each.state = answer.isYes() ? State.FINISHED : State.UNDECIDED;
      undecided += answer.isYes() ? 0 : 1;
      if (!each.mergeInto(table, answer)) {
        return false;
      }
      addDeferred(each.environment, false);
    }
    return true;
  }

  /** Relates again the pairs of unknowns of which something is now known, until there are none. */
  private boolean retryStuck() {
    int rounds = 0;
    while (stuck != null && !stuck.stream().allMatch(this::isStillStuck)) {
      if (++rounds > space.sizeLimit) {
        // Unknowns that are subtypes of types that hold each other grow for ever.
        decided = hasBegun() ? overflow() : Result.maybe(Result.SIZE);
        return true;
      }
      List<Conjunct> pairs = stuck;
      stuck = null;
      for (Conjunct pair : pairs) {
        if (!Unifier.subtype(table, pair.args[0], pair.args[1])) {
          return false;
        }
        addDeferred(pair.environment, false);
      }
    }
    return true;
  }

  private boolean isStillStuck(Conjunct pair) {
    return Unifier.cannotOrder(table.shallow(pair.args[0]), table.shallow(pair.args[1]));
  }

  private void retryStale() {
    for (Conjunct each = first; undecided > 0 && each != null; each = each.next) {
      if (each.state == State.UNDECIDED
          && each.isStale(table, Objects.requireNonNull(each.result))) {
        each.state = State.FINISHED;
        undecided--;
        append(each.retry());
      }
    }
  }
}
