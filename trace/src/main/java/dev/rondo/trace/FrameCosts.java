package dev.rondo.trace;

import dev.rondo.search.Goal;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The costs of a run's open frames. The clock is read whenever another frame takes over, and the
 * time since the last reading goes to the one that was at work.
 */
final class FrameCosts {
  private final Narrator narrator;

  /** Most frames close in the reverse order of opening, so only the others are ever filed. */
  private @Nullable Cost newest;

  private @Nullable Map<Goal, Cost> filed;
  private @Nullable Cost current;
  private long reading;
  private long stalledAtReading;

  static final class Cost {
    final Subgoal subgoal;
    long nanos;
    int work = 1;
    private final Goal goal;
    private @Nullable Cost opener;

    private @Nullable Cost older;

    Cost(Goal goal, Subgoal subgoal) {
      this.goal = goal;
      this.subgoal = subgoal;
    }
  }

  FrameCosts(Narrator narrator) {
    this.narrator = narrator;
  }

  /** A poll starts, for this goal if any. Returns the time. */
  long resume(@Nullable Goal goal) {
    current = null;
    handTo(goal == null ? null : find(goal));
    return reading;
  }

  /** The poll ends. Returns the time. */
  long pause() {
    handTo(null);
    return reading;
  }

  long lastReading() {
    return reading;
  }

  Subgoal open(Goal goal) {
    Cost cost = new Cost(goal, narrator.recent.of(goal));
    cost.opener = current;
    cost.older = newest;
    newest = cost;
    handTo(cost);
    return cost.subgoal;
  }

  /** Counts a unit of a frame's work, which shows too that it is the one at work. */
  Subgoal worked(Goal goal) {
    Cost cost = current != null && current.goal == goal ? current : find(goal);
    if (cost == null) {
      return narrator.recent.of(goal);
    }
    if (cost != current) {
      handTo(cost);
    }
    cost.work++;
    return cost.subgoal;
  }

  Cost close(Goal goal) {
    Cost cost = find(goal);
    if (cost == null) {
      return new Cost(goal, narrator.recent.of(goal));
    }
    if (cost == newest) {
      newest = cost.older;
    } else {
      Objects.requireNonNull(filed).remove(goal);
    }
    if (cost == current) {
      handTo(cost.opener);
    }
    cost.opener = null;
    return cost;
  }

  private @Nullable Cost find(Goal goal) {
    if (newest != null && newest.goal == goal) {
      return newest;
    }
    while (newest != null) {
      Cost cost = newest;
      newest = cost.older;
      cost.older = null;
      filed = filed == null ? new HashMap<>() : filed;
      filed.put(cost.goal, cost);
    }
    return filed == null ? null : filed.get(goal);
  }

  private void handTo(@Nullable Cost next) {
    long now = narrator.now();
    if (current != null) {
      current.nanos += Math.max(0, now - reading - (narrator.stalled - stalledAtReading));
    }
    reading = now;
    stalledAtReading = narrator.stalled;
    current = next;
  }
}
