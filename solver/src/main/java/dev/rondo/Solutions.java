package dev.rondo;

import dev.rondo.runtime.Coordinator;
import dev.rondo.search.Enumeration;
import dev.rondo.search.Result;
import dev.rondo.search.SearchSpace;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The distinct solutions of a goal, smallest first, each found when it is asked for. Every one is a
 * {@code yes}, and none is an instance of an earlier one. Their order is a pure function of the
 * program, the goal and the {@link Limits}.
 *
 * <p>The search for each solution is bounded by the work limit, so every call returns. The list
 * ends when a search finds nothing, and {@link #isComplete} then tells whether that is all.
 *
 * <p>One thread at a time may use it. Its methods throw as {@link Solver#solve} does, with the
 * timeout counted for each call; after that it is of no further use.
 */
public final class Solutions implements Iterator<Answer> {
  private final SearchSpace space;
  private final Term goal;
  private final Enumeration enumeration;
  private final @Nullable Duration timeout;
  private @Nullable Result upcoming;

  /** Still set if a search threw, which may have lost a branch. */
  private boolean searching;

  Solutions(SearchSpace space, Term goal, Options options) {
    this.space = space;
    this.goal = goal;
    this.timeout = options.timeout();
    this.enumeration =
        new Enumeration(
            space, new Question(space, goal).goal, new Coordinator(options.schedule()), timeout);
  }

  @Override
  public boolean hasNext() {
    return search(Deadline.after(timeout));
  }

  @Override
  public Answer next() {
    if (!hasNext()) {
      throw new NoSuchElementException("there are no more solutions");
    }
    Result solution = Objects.requireNonNull(upcoming);
    upcoming = null;
    return new Question(space, goal).answer(solution);
  }

  /** The next {@code count} solutions, or as many as there are. */
  public List<Answer> take(int count) {
    Deadline deadline = Deadline.after(timeout);
    ArrayList<Answer> taken = new ArrayList<>();
    while (taken.size() < count && search(deadline)) {
      taken.add(next());
    }
    return List.ofAll(taken);
  }

  /** The remaining solutions. The stream is lazy, and may be endless. */
  public Stream<Answer> stream() {
    int characteristics = Spliterator.ORDERED | Spliterator.NONNULL;
    return StreamSupport.stream(Spliterators.spliteratorUnknownSize(this, characteristics), false);
  }

  /**
   * Whether every solution is an instance of one that was handed out. It is false if one is left,
   * which this looks for, and if a limit or an ambiguity hid part of the search.
   */
  public boolean isComplete() {
    return !hasNext() && enumeration.isComplete();
  }

  private boolean search(Deadline deadline) {
    if (searching) {
      throw new IllegalStateException("an earlier call failed; ask the solver for a new list");
    }
    searching = true;
    while (upcoming == null && enumeration.hasStep()) {
      deadline.check();
      upcoming = enumeration.step();
    }
    searching = false;
    return upcoming != null;
  }
}
