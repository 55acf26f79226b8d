package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.infer.Canonical;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Interns goals, for any number of threads. Lookups take no lock, and only an edit removes any. */
final class GoalTable {
  private static final int SHARD_BITS = 3;

  /** A shard's terms are counted from this many goals on, so that a small table pays nothing. */
  private static final int UNCOUNTED_GOALS = 64;

  /** Null until an edit has dropped a goal. It knows all but the {@link #recent} ones. */
  @Nullable Dependents dependents;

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

  List<Goal> all() {
    List<Goal> all = new ArrayList<>(estimatedSize());
    for (Shard shard : shards) {
      shard.addAllTo(all);
    }
    return all;
  }

  /** The goals that came after {@link #takeRecent}. */
  List<Goal> recent() {
    List<Goal> recent = new ArrayList<>();
    for (Shard shard : shards) {
      shard.addRecentTo(recent);
    }
    return recent;
  }

  /** Empties {@link #recent}, and returns what it held or else every goal. */
  List<Goal> takeRecent(boolean all) {
    List<Goal> taken = new ArrayList<>();
    for (Shard shard : shards) {
      shard.takeRecent(all, taken);
    }
    return taken;
  }

  private static int hash(Term environment, Symbol predicate, Term[] args) {
    int hash = predicate.hashCode() + environment.hashCode();
    for (Term arg : args) {
      hash = hash * 0x9E3779B1 + arg.hashCode();
    }
    return hash == 0 ? 1 : hash; // Zero marks a free slot.
  }

  /** The goal here of the same parts as one that may have been removed. */
  Goal counterpart(Goal goal) {
    return intern(goal.environment, goal.predicate, goal.args, goal.variables, goal.inputVariables);
  }

  boolean holds(Goal goal) {
    return shardOf(goal.hashCode()).holds(goal);
  }

  /** Takes out a goal that it holds. */
  void remove(Goal goal) {
    shardOf(goal.hashCode()).remove(goal);
  }

  /** At least the number of goals that this thread has come to know of, removed ones included. */
  int size() {
    long size = 0;
    for (Shard shard : shards) {
      size += shard.count();
    }
    return (int) Math.min(size, Integer.MAX_VALUE);
  }

  /** How many it holds, less what other threads have added lately; it takes no lock. */
  int estimatedSize() {
    int size = 0;
    for (Shard shard : shards) {
      size += shard.used;
    }
    return size;
  }

  /** {@link #estimatedSize}, and one more for each term that the goals keep alive. */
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

    private long removed;
    private @Nullable List<Goal> recent;

    synchronized long count() {
      return used + removed;
    }

    synchronized void addAllTo(List<Goal> all) {
      for (Goal goal : slots.goals) {
        if (goal != null) {
          all.add(goal);
        }
      }
    }

    synchronized void addRecentTo(List<Goal> all) {
      all.addAll(recent == null ? List.of() : recent);
    }

    synchronized void takeRecent(boolean all, List<Goal> taken) {
      if (all) {
        addAllTo(taken);
      } else {
        addRecentTo(taken);
      }
      recent = new ArrayList<>();
    }

    synchronized boolean holds(Goal goal) {
      return slots.find(goal.hashCode(), goal.environment, goal.predicate, goal.args) == goal;
    }

    synchronized void remove(Goal goal) {
      slots.remove(goal);
      terms -= terms / used;
      used--;
      removed++;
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
      if (recent != null) {
        recent.add(goal);
      }
      terms += used > UNCOUNTED_GOALS ? newTermsOf(goal) : 0;
      return goal;
    }
  }

  /** A racing reader may miss a fresh goal, never see a wrong one: a goal's key is final. */
  private static final class Slots {
    final int[] hashes;
    final @Nullable Goal[] goals;

    Slots(int capacity) {
      hashes = new int[capacity];
      goals = new Goal[capacity];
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
