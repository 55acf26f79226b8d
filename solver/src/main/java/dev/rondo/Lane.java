package dev.rondo;

import dev.rondo.runtime.Coordinator.State;
import dev.rondo.runtime.workers.Piece;
import dev.rondo.runtime.workers.Region;
import dev.rondo.search.Run;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One worker's way through a {@link Batch}: its own goals first, and then others' that are left.
 */
final class Lane implements Region {
  private static final int MOST_GOALS_IN_A_POLL = 64;

  /** Goals are claimed a few at a time while many are left, so that lanes rarely meet. */
  private static final int CLAIMS_IN_WHAT_IS_LEFT = 64;

  private final Batch batch;
  private final Engine engine;
  private final int[] positions;
  private final AtomicInteger unclaimed = new AtomicInteger();

  /** The goals that it has claimed: those of {@code source} from {@code next} to {@code end}. */
  private Lane source = this;

  private int next;
  private int end;

  private volatile @Nullable Search search;
  private Runnable wake = () -> {};

  /** A query that has outlasted its first poll. */
  private record Search(int position, Question question, Run run, long startNanos) {}

  Lane(Batch batch, Engine engine, int[] positions) {
    this.batch = batch;
    this.engine = engine;
    this.positions = positions;
  }

  boolean hasUnclaimed() {
    return unclaimed.get() < positions.length;
  }

  /** How long its query has been searching. */
  long nanosSpent() {
    Search current = search;
    return current == null ? 0 : System.nanoTime() - current.startNanos;
  }

  /** Goes on with a query that the caller has begun. */
  void resume(int position, Question question, Run run, long startNanos) {
    search = new Search(position, question, run, startNanos);
    run.onWake(() -> wake.run());
    if (batch.cancelled) {
      run.cancel();
    }
  }

  @Override
  public State drive(long maxPolls) {
    Search current = search;
    if (current != null) {
      State state = current.run.drive(maxPolls);
      if (state != State.FINISHED) {
        return state;
      }
      search = null;
      batch.answers[current.position] = engine.finish(current.question, current.run, null);
    }
    for (int i = 0; i < MOST_GOALS_IN_A_POLL && search == null; i++) {
      if (batch.cancelled || (next == end && !claim())) {
        return State.FINISHED;
      }
      begin(source.positions[next++]);
    }
    return State.RUNNABLE;
  }

  @Override
  public void onWake(Runnable listener) {
    wake = listener;
  }

  @Override
  public void cancel() {
    batch.cancelled = true;
    Search current = search;
    if (current != null) {
      current.run.cancel();
    }
  }

  @Override
  public int extent() {
    Search current = search;
    return current == null ? 0 : current.run.extent();
  }

  @Override
  public List<Piece> spareWork() {
    Search current = search;
    return current == null ? List.of() : current.run.spareWork();
  }

  @Override
  public Region lend(List<Piece> pieces) {
    return Objects.requireNonNull(search).run.lend(pieces);
  }

  private void begin(int position) {
    Question question = engine.ask(batch.goals[position]);
    Answer answer = engine.recall(question);
    if (answer == null) {
      Run run = engine.start(question);
      if (run.drive(1) != State.FINISHED) {
        resume(position, question, run, System.nanoTime());
        return;
      }
      answer = engine.finish(question, run, null);
    }
    batch.answers[position] = answer;
  }

  private boolean claim() {
    for (Lane lane = source; lane != null; lane = batch.laneWithUnclaimed()) {
      int length = lane.positions.length;
      int count = 1 + Math.max(0, length - lane.unclaimed.get()) / CLAIMS_IN_WHAT_IS_LEFT;
      int first = lane.unclaimed.getAndAdd(count);
      if (first < length) {
        source = lane;
        next = first;
        end = Math.min(length, first + count);
        return true;
      }
    }
    return false;
  }
}
