package dev.rondo.term;

import dev.rondo.term.Users.Crowd;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Frees what crowds keep for collected terms. A crowd cleans itself when it fills, but one at a
 * long-lived part may never fill again, so additions to any crowd pay for sweeping them all.
 */
final class Sweeper {
  private static final int LEAST_ADDITIONS = 1 << 17;

  private static final List<WeakReference<Part>> HOMES = new ArrayList<>();

  /** Threads race on it, which only delays a sweep. */
  private static int additionsLeft = LEAST_ADDITIONS;

  private Sweeper() {}

  /** Notes a part that has just been given a crowd. The caller holds no crowd's lock. */
  static synchronized void watch(Part home) {
    HOMES.add(new WeakReference<>(home));
    countAddition();
  }

  /** The caller holds no crowd's lock. */
  static void countAddition() {
    if (--additionsLeft < 0) {
      sweepIfDue();
    }
  }

  /** The next is due after as many additions as there are terms left, so each costs a constant. */
  private static synchronized void sweepIfDue() {
    if (additionsLeft >= 0) {
      return;
    }
    additionsLeft = LEAST_ADDITIONS;
    long[] left = {0};
    HOMES.removeIf(watched -> {
      Part home = watched.get();
      int terms = home == null ? 0 : sweep(home);
      left[0] += terms;
      return terms == 0;
    });
    additionsLeft = Math.clamp(left[0], LEAST_ADDITIONS, Integer.MAX_VALUE);
  }

  /** Returns how many terms its crowd still has. With none, it has no crowd any more. */
  private static int sweep(Part home) {
    while (home.users instanceof Crowd crowd) {
      synchronized (crowd) {
        if (home.users == crowd) {
          int live = crowd.live();
          home.users =
              live == 0 ? null : crowd.isMostlyDead(live) ? crowd.withoutCollected(live) : crowd;
          return live;
        }
      }
    }
    return 0;
  }
}
