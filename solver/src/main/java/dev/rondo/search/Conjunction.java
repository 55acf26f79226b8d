package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.infer.Clause;
import dev.rondo.infer.ClauseIndex;
import dev.rondo.infer.Literal;
import dev.rondo.infer.Renumbering;
import dev.rondo.infer.Residuals;
import dev.rondo.infer.Table;
import dev.rondo.infer.TooDeep;
import dev.rondo.infer.Unifier;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.List;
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
final class Conjunction extends Conjuncts {
  /** The next of its goal's {@link Candidates#rules}. */
  @Nullable Conjunction nextRule;

  /** The first conjunct of the latest wave. */
  @Nullable Conjunct wave;

  private Term @Nullable [] headBindings;
  private int undecided;
  private @Nullable Result decided;

  private Conjunction(
      Goal goal, Clause clause, SearchSpace space, Table table, @Nullable Term[] slots) {
    super(goal, clause, space, table, slots);
  }

  /** The candidate, or null if the head or an equality among the conditions rules it out. */
  static @Nullable Conjunction of(Goal goal, Clause clause, SearchSpace space) {
    Table table = tableFor(goal, space);
    @Nullable Term[] slots = Table.newSlots(clause.slots());
    Literal head = clause.headLiteral();
    try {
      if (head != null && !Unifier.match(table, head, goal, slots)) {
        return null;
      }
      Conjunction conjunction = new Conjunction(goal, clause, space, table, slots);
      return conjunction.start() ? conjunction : null;
    } catch (TooDeep oversized) {
      if (head != null && !ClauseIndex.mayMatch(head, goal)) {
        return null; // An index might have left it out, and that must not matter.
      }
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
    if (untried == 0 || decided != null) {
      return null;
    }
    Conjunct next = !hasBegun() && (!open || untried == 1) ? first : firstClass();
    for (Conjunct each = next; each != null; each = each.nextInWave) {
      each.state = Conjunct.ASKED;
      untried--;
    }
    wave = next;
    return next;
  }

  /** Links the untried conjuncts of the first class that has any. */
  private @Nullable Conjunct firstClass() {
    Conjunct head = null;
    int best = Conjunct.OTHER + 1;
    Conjunct tail = null;
    for (Conjunct each = first; each != null; each = each.next) {
      int waveClass = each.state == Conjunct.UNTRIED ? each.waveClass(table) : Integer.MAX_VALUE;
      if (waveClass < best) {
        best = waveClass;
        head = each;
      } else if (waveClass == best) {
        Objects.requireNonNull(tail).nextInWave = each;
      } else {
        continue;
      }
      each.nextInWave = null;
      tail = each;
    }
    return head;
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
      open |= each.state == Conjunct.UNDECIDED ? Objects.requireNonNull(each.result).causes() : 0;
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
      if (each.state == Conjunct.UNDECIDED) {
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
    if (!addConditions() || (stuck != null && !retryStuck())) {
      return false;
    }
    if (first != null) {
      weigh();
    }
    return true;
  }

  private boolean mergeAnswers() {
    for (Conjunct each = wave; each != null; each = each.nextInWave) {
      Result answer = Objects.requireNonNull(each.result);
      each.state = Conjunct.FINISHED;
      if (answer != Result.YES && !merge(each, answer)) {
        return false;
      }
    }
    return true;
  }

  private boolean merge(Conjunct conjunct, Result answer) {
    if (!answer.isYes()) {
      conjunct.state = Conjunct.UNDECIDED;
      undecided++;
    }
    if (!conjunct.mergeInto(table, answer)) {
      return false;
    }
    addDeferred(conjunct.environment, false);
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
        if (!Unifier.subtype(table, pair.first(), pair.last())) {
          return false;
        }
        addDeferred(pair.environment, false);
      }
    }
    return true;
  }

  private boolean isStillStuck(Conjunct pair) {
    return Unifier.cannotOrder(table.shallow(pair.first()), table.shallow(pair.last()));
  }

  private void retryStale() {
    for (Conjunct each = first; undecided > 0 && each != null; each = each.next) {
      if (each.state == Conjunct.UNDECIDED
          && each.isStale(table, Objects.requireNonNull(each.result))) {
        each.state = Conjunct.FINISHED;
        undecided--;
        append(each.retry());
      }
    }
  }
}
