package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.infer.Canonical;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Interns goals, for any number of threads. Lookups take no lock, and only a copy that is not yet
 * shared loses any.
 */
final class GoalTable {
  private static final int SHARD_BITS = 3;

  /** A shard's terms are counted from this many goals on, so that a small table pays nothing. */
  private static final int UNCOUNTED_GOALS = 64;

  private @Nullable TermCount termCount;
  private final Shard[] shards = new Shard[1 << SHARD_BITS];

  GoalTable() {
    for (int i = 0; i < shards.length; i++) {
      shards[i] = new Shard();
    }
  }

  /**
   * The one goal of these parts. It may keep the array.
   *
   * @param form where the parts came from; null if they hold no variables
   */
  Goal intern(Term environment, Symbol predicate, Term[] args, @Nullable Canonical form) {
    int hash = hash(environment, predicate, args);
    Shard shard = shardOf(hash);
    Goal known = shard.slots.find(hash, environment, predicate, args);
    if (known != null) {
      return known;
    }
    Term[] variables = form == null ? Bindings.NONE : form.variables();
    int inputs = form == null ? 0 : form.inputVariables();
    return shard.insert(new Goal(environment, predicate, args, variables, inputs, hash));
  }

  /** The one goal of these parts, for a goal that is being restored. */
  Goal intern(Term environment, Symbol predicate, Term[] args, Term[] variables, int inputs) {
    int hash = hash(environment, predicate, args);
    return shardOf(hash).insert(new Goal(environment, predicate, args, variables, inputs, hash));
  }

  /** Every goal, while no thread is adding any. */
  List<Goal> all() {
    return Arrays.asList(toArray());
  }

  private static int hash(Term environment, Symbol predicate, Term[] args) {
    int hash = predicate.hashCode() + environment.hashCode();
    for (Term arg : args) {
      hash = hash * 0x9E3779B1 + arg.hashCode();
    }
    return hash == 0 ? 1 : hash; // Zero marks a free slot.
  }

  /** The goal here of the same parts as one of another table. */
  Goal counterpart(Goal goal) {
    return intern(goal.environment, goal.predicate, goal.args, goal.variables, goal.inputVariables);
  }

  /** A table of the same objects, which the caller alone knows. */
  GoalTable copy() {
    GoalTable copy = new GoalTable();
 copy.termCount = termCount;
    for (int i = 0; i < shards.length; i++) {
      shards[i].copyTo(copy.shards[i]);
    }
    return copy;
  }

  /** Every goal, while no thread is adding any. */
  Goal[] toArray() {
    Goal[] all = new Goal[size()];
    int count = 0;
    for (Shard shard : shards) {
      for (Goal goal : shard.slots.goals) {
        if (goal != null) {
          all[count++] = goal;
        }
      }
    }
    return all;
  }

  boolean holds(Goal goal) {
    int hash = goal.hashCode();
    return shardOf(hash).slots.find(hash, goal.environment, goal.predicate, goal.args) == goal;
  }

  /** Only for a table that is not shared, and holds the goal. */
  void remove(Goal goal) {
    Shard shard = shardOf(goal.hashCode());
    shard.slots.remove(goal);
    shard.used--;
  }

  /** At least the number of goals that this thread has come to know of. */
  int size() {
    int size = 0;
    for (Shard shard : shards) {
      size += shard.count();
    }
    return size;
  }

  /** {@link #size}, less what other threads have added lately; it takes no lock. */
  int estimatedSize() {
    int size = 0;
    for (Shard shard : shards) {
      size += shard.used;
    }
    return size;
  }

  /** {@link #estimatedSize}, and as much again for each term that the goals keep alive. */
  long weight() {
    long weight = 0;
    for (Shard shard : shards) {
      weight += shard.used + shard.terms;
    }
    return weight;
  }

  private int newTermsOf(Goal goal) {
    TermCount count = termCount;
    if (count == null) {
      count = new TermCount();
      termCount = count;
    }
    return count.add(goal);
  }

  private Shard shardOf(int hash) {
    return shards[hash >>> -SHARD_BITS];
  }

  private final class Shard {
    private static final Slots EMPTY = new Slots(1);
    private static final int FIRST_CAPACITY = 16;

    Slots slots = EMPTY;
    int used;
    long terms;

    synchronized int count() {
      return used;
    }

    synchronized void copyTo(Shard other) {
      other.slots = new Slots(slots.hashes.clone(), slots.goals.clone());
      other.used = used;
 other.terms = terms;
    }

    synchronized Goal insert(Goal goal) {
      Goal known = slots.find(goal.hashCode(), goal.environment, goal.predicate, goal.args);
      if (known != null) {
        return known;
      }
      if (++used * 2 > slots.hashes.length) {
        slots = slots.grown(Math.max(FIRST_CAPACITY, slots.hashes.length * 2));
      }
      slots.put(goal.hashCode(), goal);
      terms += used > UNCOUNTED_GOALS ? newTermsOf(goal) : 0;
      return goal;
    }
  }

  /** A racing reader may miss a fresh goal, never see a wrong one: a goal's key is final. */
  private static final class Slots {
    final int[] hashes;
    final @Nullable Goal[] goals;

    Slots(int capacity) {
      this(new int[capacity], new Goal[capacity]);
    }

    Slots(int[] hashes, @Nullable Goal[] goals) {
      this.hashes = hashes;
      this.goals = goals;
    }

    @Nullable Goal find(int hash, Term environment, Symbol predicate, Term[] args) {
      int mask = hashes.length - 1;
      for (int i = hash & mask; hashes[i] != 0; i = (i + 1) & mask) {
        Goal goal = hashes[i] == hash ? goals[i] : null;
        if (goal != null && goal.isMadeOf(environment, predicate, args)) {
          return goal;
        }
      }
      return null;
    }

    void put(int hash, @Nullable Goal goal) {
      int mask = hashes.length - 1;
      int i = hash & mask;
      while (hashes[i] != 0) {
        i = (i + 1) & mask;
      }
      goals[i] = goal;
      hashes[i] = hash;
    }

    /** Closes the gap with the goals after it that belong at or before it. */
    void remove(Goal goal) {
      int mask = hashes.length - 1;
      int gap = goal.hashCode() & mask;
      while (goals[gap] != goal) {
        gap = (gap + 1) & mask;
      }
      for (int i = (gap + 1) & mask; hashes[i] != 0; i = (i + 1) & mask) {
        if (((i - hashes[i]) & mask) >= ((i - gap) & mask)) {
          hashes[gap] = hashes[i];
          goals[gap] = goals[i];
          gap = i;
        }
      }
      hashes[gap] = 0;
      goals[gap] = null;
    }

    Slots grown(int capacity) {
      Slots grown = new Slots(capacity);
      for (int i = 0; i < hashes.length; i++) {
        if (hashes[i] != 0) {
          grown.put(hashes[i], goals[i]);
        }
      }
      return grown;
    }
  }
}
