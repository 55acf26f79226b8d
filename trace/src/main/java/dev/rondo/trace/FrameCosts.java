package dev.rondo.trace;

import dev.rondo.search.Goal;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The costs of a run's open frames. The clock is read whenever another frame takes over, and the
 * time since the last reading goes to the one that was at work.
 */
final class FrameCosts {
  private final Narrator narrator;
  private final Map<Goal, Cost> open = new HashMap<>();
  private @Nullable Cost current;
  private long reading;
  private long stalledAtReading;

  static final class Cost {
    final Subgoal subgoal;
    long nanos;
    int work = 1;
    private final Goal goal;
    private @Nullable Cost opener;

    Cost(Goal goal) {
      this.goal = goal;
      this.subgoal = Subgoal.of(goal);
    }
  }

  FrameCosts(Narrator narrator) {
    this.narrator = narrator;
  }

  /** A poll starts, for this goal if any. Returns the time. */
  long resume(@Nullable Goal goal) {
    current = null;
    handTo(goal == null ? null : open.get(goal));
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
    Cost cost = new Cost(goal);
    cost.opener = current;
    open.put(goal, cost);
    handTo(cost);
    return cost.subgoal;
  }

  /** Counts a unit of a frame's work, which shows too that it is the one at work. */
  Subgoal worked(Goal goal) {
    Cost cost = current != null && current.goal == goal ? current : open.get(goal);
    if (cost == null) {
      return Subgoal.of(goal);
    }
    if (cost != current) {
      handTo(cost);
    }
    cost.work++;
    return cost.subgoal;
  }

  Cost close(Goal goal) {
    Cost cost = open.remove(goal);
    if (cost == null) {
      return new Cost(goal);
    }
    if (cost == current) {
      handTo(cost.opener);
    }
    cost.opener = null;
    return cost;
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
