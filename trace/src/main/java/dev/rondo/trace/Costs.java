package dev.rondo.trace;

import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds what cost most, from the events of a {@link Recording} or a {@link TraceReader}. Its memory
 * grows with the program and the open frames, not with the run.
 */
public final class Costs implements Consumer<Event> {
  private static final Comparator<Cost<?>> CHEAPEST_FIRST = Comparator.comparingLong(Cost::nanos);

  private final int kept;
  private final PriorityQueue<Cost<Term>> queries = new PriorityQueue<>(CHEAPEST_FIRST);
  private final PriorityQueue<Cost<Subgoal>> subgoals = new PriorityQueue<>(CHEAPEST_FIRST);
  private final Map<Candidate, Cost<Candidate>> clauses = new HashMap<>();
  private final Map<Integer, Cost<Term>> asked = new HashMap<>();
  private final Map<Integer, Integer> queryOfRun = new HashMap<>();
  private final Map<Frame, ArrayList<Candidate>> tried = new HashMap<>();

  /**
   * What one thing cost.
   *
   * @param nanos the time spent in frames
   * @param work those frames' requests and candidate results, and 1 for each frame
   * @param frames how many frames those were
   */
  public record Cost<T>(T of, long nanos, long work, int frames) {
    Cost<T> plus(Cost<T> other) {
      return new Cost<>(of, nanos + other.nanos, work + other.work, frames + other.frames);
    }
  }

  private record Frame(int run, Subgoal goal) {}

  /** Keeps this many of each kind. */
  public Costs(int kept) {
    this.kept = kept;
  }

  /** The host's goals, each with all the frames that its search opened; costliest first. */
  public List<Cost<Term>> queries() {
    return costliest(queries);
  }

  /** Single frames, without their subgoals; costliest first. */
  public List<Cost<Subgoal>> subgoals() {
    return costliest(subgoals);
  }

  /** Impls and other declared clauses, each with its share of the frames that tried it. */
  public List<Cost<Candidate>> clauses() {
    return costliest(clauses.values());
  }

  @Override
  public void accept(Event event) {
    switch (event) {
      case Event.Request it when it.requester() != null ->
          tried(it.run(), it.requester(), it.candidate());
      case Event.Conclude it -> tried(it.run(), it.goal(), it.candidate());
      case Event.Finish it -> charge(it.run(), new Cost<>(it.goal(), it.nanos(), it.work(), 1));
      case Event.Abandon it -> charge(it.run(), new Cost<>(it.goal(), it.nanos(), it.work(), 1));
      case Event.Ask it -> asked.put(it.query(), new Cost<>(it.goal(), 0, 0, 0));
      case Event.Start it -> queryOfRun.put(it.run(), it.query());
      case Event.Lend it -> queryOfRun.put(it.loan(), queryOfRun.getOrDefault(it.run(), -1));
      case Event.End it when it.job() == 0 -> queryOfRun.remove(it.run());
      case Event.Answered it -> keep(queries, asked.remove(it.query()));
      case Event.Failed it -> keep(queries, asked.remove(it.query()));
      default -> {}
    }
  }

  private void tried(int run, Subgoal goal, @Nullable Candidate candidate) {
    if (candidate != null && candidate.head() != null) {
      ArrayList<Candidate> all =
          tried.computeIfAbsent(new Frame(run, goal), _ -> new ArrayList<>(2));
      if (all.isEmpty() || !all.getLast().equals(candidate)) {
        all.add(candidate);
      }
    }
  }

  private void charge(int run, Cost<Subgoal> frame) {
    keep(subgoals, frame);
    asked.computeIfPresent(
        queryOfRun.getOrDefault(run, -1),
        (query, sum) -> sum.plus(new Cost<>(sum.of, frame.nanos, frame.work, 1)));
    ArrayList<Candidate> all = tried.remove(new Frame(run, frame.of));
    List<Candidate> sharers = all == null ? List.empty() : List.ofAll(all).distinct();
    int count = sharers.size();
    for (Candidate sharer : sharers) {
      clauses.merge(
          sharer, new Cost<>(sharer, frame.nanos / count, frame.work / count, 1), Cost::plus);
    }
  }

  private <T> void keep(PriorityQueue<Cost<T>> best, @Nullable Cost<T> cost) {
    if (cost != null && cost.frames > 0) {
      best.add(cost);
      if (best.size() > kept) {
        best.remove();
      }
    }
  }

  private <T> List<Cost<T>> costliest(Iterable<Cost<T>> costs) {
    return List.ofAll(costs).sorted(CHEAPEST_FIRST.reversed()).take(kept);
  }
}
