package dev.rondo;

import dev.rondo.runtime.DeadlineException;
import dev.rondo.runtime.workers.Crew;
import dev.rondo.search.Run;
import dev.rondo.term.Term;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Goals that a {@link Crew} answers, each worker starting on a {@link Lane} of its own. */
final class Batch {
  final Term[] goals;
  final Answer[] answers;
  volatile boolean cancelled;

  private final Engine engine;
  private final List<Lane> lanes = new ArrayList<>();

  /**
   * Lays out the lanes.
   *
   * @param placement for each worker, positions in {@code goals}; the rest are divided in order
   */
  Batch(Engine engine, Term[] goals, List<int[]> placement) {
    this.engine = engine;
    this.goals = goals;
    this.answers = new Answer[goals.length];
    int count = engine.options.workers().count();
    BitSet left = new BitSet();
    left.set(0, goals.length);
    IntStream.Builder[] placed = new IntStream.Builder[count];
    Arrays.setAll(placed, _ -> IntStream.builder());
    for (int i = 0; i < placement.size(); i++) {
      for (int position : placement.get(i)) {
        if (position >= 0 && left.get(position)) {
          left.clear(position);
          placed[i % count].add(position);
        }
      }
    }
    long rest = left.cardinality();
    for (int i = left.nextSetBit(0), seen = 0; i >= 0; i = left.nextSetBit(i + 1)) {
      placed[(int) (seen++ * (long) count / rest)].add(i);
    }
    for (IntStream.Builder positions : placed) {
      lanes.add(new Lane(this, engine, positions.build().toArray()));
    }
  }

  /** Has the crew finish a query that the caller began at {@code startNanos}. */
  static Answer finish(Engine engine, Crew crew, Question question, Run run, long startNanos) {
    Batch batch = new Batch(engine);
    batch.lanes.getFirst().resume(0, question, run, startNanos);
    return batch.solve(crew)[0];
  }

  private Batch(Engine engine) {
    this.engine = engine;
    this.goals = new Term[0];
    this.answers = new Answer[1];
    lanes.add(new Lane(this, engine, new int[0]));
  }

  Answer[] solve(Crew crew) {
    crew.run(lanes, this::nanosToDeadline);
    return answers;
  }

  @Nullable Lane laneWithUnclaimed() {
    return lanes.stream().filter(Lane::hasUnclaimed).findFirst().orElse(null);
  }

  private long nanosToDeadline() {
    Duration timeout = engine.options.timeout();
    if (timeout == null) {
      return Long.MAX_VALUE;
    }
    long left = timeout.toNanos() - lanes.stream().mapToLong(Lane::nanosSpent).max().orElse(0);
    if (left <= 0) {
      throw new DeadlineException(timeout);
    }
    return left;
  }
}
