package dev.rondo.search;

import dev.rondo.infer.Bindings;
import dev.rondo.infer.Clause;
import dev.rondo.infer.Literal;
import dev.rondo.search.Outcome.Membership;
import dev.rondo.term.Term;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that a {@link SearchSpace} knows, as plain values. Two spaces that are given them behave
 * alike, poll for poll.
 */
public record CacheImage(List<Entry> entries) {
  /** The image of a new space. */
  public static final CacheImage EMPTY = new CacheImage(List.of());

  /**
   * What is known of one goal. Goals refer to each other by their positions in the image.
   *
   * @param result null if it is unfinished
   * @param requests those of its outcome
   * @param skipped positions among its clauses
   * @param component the members of its component, if it is the first of them
   * @param known the requests seen while it was unfinished; null if none were
   * @param divided its answer, if it does not fit the work limit
   */
  @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
  public record Entry(
      Term environment,
      Literal goal,
      Term[] variables,
      int inputs,
      int floor,
      @Nullable Result result,
      int bound,
      int need,
      int[] requests,
      int[] skipped,
      int[] component,
      int @Nullable [] known,
      @Nullable Result divided) {}

  /**
   * Takes the image of a space. Queries that are running in it may be half in the image, which is
   * still all true.
   *
   * @param successor a space of the same program, whose clauses the skipped ones are found among
   */
  public static CacheImage of(SearchSpace space, SearchSpace successor) {
    return new CacheImage(new CacheCopier(space, successor).entries());
  }

  /** The result with these parts, where {@code causes} is 0 for {@code yes}. */
  public static Result result(int causes, Term[] bindings, Term[] residual) {
    Term[] shared = bindings.length == 0 ? Bindings.NONE : bindings;
    return causes == 0 ? Result.yes(shared, residual) : Result.maybe(shared, causes);
  }

  /** Fills an empty space of the same program and limits. */
  public void addTo(SearchSpace space) {
    Goal[] goals = new Goal[entries.size()];
    Arrays.setAll(goals, i -> intern(entries.get(i), space));
    @Nullable Membership[] memberships = new Membership[goals.length];
    for (Entry entry : entries) {
      int[] members = entry.component;
      Membership component = new Membership(at(members, goals), new Outcome[members.length]);
      component.publishedAt = 0;
      Arrays.stream(members).forEach(member -> memberships[member] = component);
    }
    for (int i = 0; i < goals.length; i++) {
      restore(goals[i], entries.get(i), memberships[i], goals, space);
    }
    for (Entry entry : entries) {
      for (int i = 0; i < entry.component.length; i++) {
        int member = entry.component[i];
        Objects.requireNonNull(memberships[member]).outcomes[i] =
            Objects.requireNonNull(goals[member].outcome);
      }
    }
  }

  private static Goal intern(Entry entry, SearchSpace space) {
    return space.goals.intern(entry.environment, entry.goal, entry.variables, entry.inputs);
  }

  private static void restore(
      Goal goal, Entry entry, @Nullable Membership component, Goal[] goals, SearchSpace space) {
    goal.floor = entry.floor;
    goal.known = entry.known == null ? null : new Goal.Requests(at(entry.known, goals));
    if (entry.divided != null) {
      space.divided.put(goal, entry.divided);
    }
    if (entry.result != null) {
      Clause[] clauses = entry.skipped.length == 0 ? Clause.NONE : space.clauses(goal);
      Clause[] skipped =
          Arrays.stream(entry.skipped).mapToObj(i -> clauses[i]).toArray(Clause[]::new);
      goal.outcome =
          new Outcome(
              entry.result,
              entry.bound,
              entry.need,
              at(entry.requests, goals),
              skipped,
              component,
              null);
    }
  }

  private static Goal[] at(int[] positions, Goal[] goals) {
    return Arrays.stream(positions).mapToObj(i -> goals[i]).toArray(Goal[]::new);
  }
}
