package dev.rondo;

import dev.rondo.program.Edit;
import dev.rondo.program.Host;
import dev.rondo.program.ProgramEditedException;
import dev.rondo.rules.Rules;
import dev.rondo.search.CacheImage;
import dev.rondo.search.Goal;
import dev.rondo.search.SearchSpace;
import org.jspecify.annotations.Nullable;

/** What a solver remembers: the host's declarations as clauses, its goals and recent answers. */
final class Cache {
  /** Rules are worth keeping when a cache of less than this weight is emptied. */
  private static final int SMALL = 1 << 18;

  /** A host's reply, with its clauses, costs about as much as this many goals. */
  private static final int REPLY_WEIGHT = 4;

  private static final int LEAST_UNCOUNTED_TERMS = 256;
  private static final int SEARCHES_TO_A_WEIGHING = 32;

  volatile Rules rules;
  private final Options options;

  /** Null during an edit, so that a new query waits for it rather than fails. */
  private volatile @Nullable SearchSpace space;

  private volatile @Nullable RecentAnswers recent;

  Cache(Host host, Options options) {
    this.options = options;
    this.rules = new Rules(host, options.limits().size());
    this.space = newSpace();
  }

  /** Where new queries go. A query keeps the one that it began in. */
  SearchSpace space() {
    SearchSpace current = space;
    return current != null ? current : spaceAfterEdit();
  }

  /** Null if the space is no longer the one where new queries go. */
  @Nullable RecentAnswers recentAnswersIn(SearchSpace used) {
    RecentAnswers answers = recent;
    if (answers == null || answers.space != used) {
      answers = used == space ? new RecentAnswers(used) : null;
      recent = answers;
    }
    return answers;
  }

  /**
   * Whether to {@link #trim} after a goal's search of one poll. A large cache is weighed after only
   * some of those, since that reads what other threads are writing.
   */
  boolean isDueForTrim(Goal goal) {
    return options.cacheCapacity() < SMALL || goal.hashCode() % SEARCHES_TO_A_WEIGHING == 0;
  }

  /** Called after a search in {@code used}, to keep within the capacity. */
  void trim(SearchSpace used) {
    if (used == space && (used.weight() > options.cacheCapacity() || hasTooManyReplies())) {
      evict(used);
    }
  }

  synchronized void clear() {
    space = newSpace();
    recent = null;
  }

  /** Goes on from an image, in an empty space of the present rules. */
  synchronized void restore(CacheImage image, SearchSpace empty) {
    image.addTo(empty);
    space = empty;
  }

  synchronized void edit(Edit edit) {
    SearchSpace old = space();
    space = null;
    rules = rules.supersede();
    try {
      SearchSpace edited =
          rules.edit(edit, change -> old.after(change, rules, ProgramEditedException::new));
      RecentAnswers answers = recent;
      recent = answers != null && answers.space == old ? answers.carriedOver(edited) : null;
      space = edited;
    } finally {
      if (space == null) { // The host threw, so nothing that was read from it can be trusted.
        rules = rules.withoutReplies();
        clear();
      }
    }
  }

  private synchronized void evict(SearchSpace full) {
    if (full != space) {
      return;
    }
    if (hasTooManyReplies()) {
      rules = rules.withoutReplies();
    } else if (full.weight() > SMALL) {
      rules = rules.withoutDefinitions();
    }
    clear();
  }

  private boolean hasTooManyReplies() {
    return rules.replies() > Math.max(SMALL, options.cacheCapacity()) / REPLY_WEIGHT;
  }

  private synchronized SearchSpace spaceAfterEdit() {
    SearchSpace current = space;
    if (current == null) {
      throw new IllegalStateException("a host must not call the solver that is reading it");
    }
    return current;
  }

  SearchSpace newSpace() {
    Limits limits = options.limits();
    int uncounted = Math.max(LEAST_UNCOUNTED_TERMS, options.cacheCapacity() / 8);
    return new SearchSpace(rules, limits.size(), limits.work(), limits.fixpoint(), uncounted);
  }
}
