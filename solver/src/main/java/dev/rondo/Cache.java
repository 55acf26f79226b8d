package dev.rondo;

import dev.rondo.program.Host;
import dev.rondo.rules.Rules;
import dev.rondo.search.SearchSpace;

/** What a solver remembers: the host's declarations as clauses, and the goals that it has met. */
final class Cache {
  final Rules rules;
  private final Options options;
  private volatile SearchSpace space;

  Cache(Host host, Options options) {
    this.options = options;
    this.rules = new Rules(host, options.limits().size());
    this.space = newSpace();
  }

  /** Where new queries go. A query keeps the one that it began in. */
  SearchSpace space() {
    return space;
  }

  /** Called after each search in {@code used}, to keep within the capacity. */
  void trim(SearchSpace used) {
    if (used == space && used.size() > options.cacheCapacity()) {
      clear();
    }
  }

  void clear() {
    space = newSpace();
  }

  SearchSpace newSpace() {
    Limits limits = options.limits();
    return new SearchSpace(rules, limits.size(), limits.work(), limits.fixpoint());
  }
}
