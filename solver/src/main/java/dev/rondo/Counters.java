package dev.rondo;

import dev.rondo.runtime.Coordinator;
import java.util.concurrent.atomic.LongAdder;

/** The totals behind {@link Stats}. Most searches are one poll, and cost one addition. */
final class Counters {
  private final LongAdder searches = new LongAdder();
  private final LongAdder furtherRounds = new LongAdder();
  private final LongAdder furtherPolls = new LongAdder();

  void add(Coordinator ofSearch) {
    searches.increment();
    if (ofSearch.polls() != 1) {
      furtherRounds.add(ofSearch.rounds() - 1);
      furtherPolls.add(ofSearch.polls() - 1);
    }
  }

  Stats stats(long handOvers, int cachedGoals) {
    long count = searches.sum();
    return new Stats(
        count, count + furtherRounds.sum(), count + furtherPolls.sum(), handOvers, cachedGoals);
  }
}
