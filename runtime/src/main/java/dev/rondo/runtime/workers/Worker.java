package dev.rondo.runtime.workers;

import dev.rondo.runtime.Coordinator.State;
import dev.rondo.runtime.workers.Lending.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One worker, as steps that never block, so that a thread or a simulation can run it. Whoever gives
 * it something to do then calls {@link #wake}.
 */
final class Worker implements Peer {
  private static final int IDLE = -1;

  /** Every so many steps, speculative work has its turn beside mandatory work. */
  private static final int AGING_PERIOD = 8;

  final Lending lending;
  volatile @Nullable Thread thread;

  private final Shift shift;
  private final int index;
  private final Reconfigurer reconfigurer = new Reconfigurer();

  /** Its private regions, least recently driven first. */
  private final List<Assignment> held = new ArrayList<>();

  private long steps;
  private boolean asked;
  private volatile boolean answered;
  private volatile @Nullable Assignment handed;

  private volatile int team = IDLE;
  private volatile int depth;
  private volatile int wealth;

  Worker(Shift shift, int index, int workers) {
    this.shift = shift;
    this.index = index;
    this.lending = new Lending(shift, workers);
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public int depth() {
    return depth;
  }

  @Override
  public int wealth() {
    return wealth;
  }

  void wake() {
    LockSupport.unpark(thread);
  }

  /** From a lender: here is work or, with none, look at what is shared. */
  void answer(@Nullable Assignment loan) {
    handed = loan;
    answered = true;
    wake();
  }

  /** Whether it holds no work and none is on its way, so that its thread may leave. */
  boolean isFree() {
    return held.isEmpty() && !asked;
  }

  /**
   * False if it can do nothing until it is woken. Unless it is {@code seeking}, it takes no more.
   */
  boolean step(boolean seeking) {
    boolean progressed = takeAnswer();
    Assignment next = pick();
    if (next != null) {
      drive(next);
      if (seeking && shift.strategy.suspendsSpeculation() && holdsOnlySpeculativeWork()) {
        ask(true);
      }
      return true;
    }
    team = IDLE;
    progressed |= lending.refuseAll();
    return (seeking && (hold(shift.takePublic(index)) || ask(false))) || progressed;
  }

  private boolean takeAnswer() {
    if (!answered) {
      return false;
    }
    answered = false;
    asked = false;
    if (!hold(handed) && !hold(shift.takePublic(index))) {
      reconfigurer.measure(0);
    }
    return true;
  }

  private boolean hold(@Nullable Assignment assignment) {
    if (assignment != null) {
      held.add(assignment);
      assignment.region.onWake(() -> {
        assignment.runnable = true;
        wake();
      });
    }
    return assignment != null;
  }

  private @Nullable Assignment pick() {
    boolean aged = ++steps % AGING_PERIOD == 0;
    Assignment best = null;
    for (Assignment each : held) {
      if (each.runnable && (best == null || (best.speculative && !each.speculative && !aged))) {
        best = each;
      }
    }
    return best;
  }

  private void drive(Assignment assignment) {
    held.remove(assignment);
    depth = assignment.depth;
    if (team != assignment.team) {
      team = assignment.team;
      shift.wakeAll();
    }
    assignment.runnable = false;
    assignment.polls++;
    State state = shift.guarded(() -> assignment.region.drive(1), State.FINISHED);
    if (state == State.FINISHED) {
      if (assignment.borrowed) {
        reconfigurer.measure(assignment.polls);
      }
      shift.ended(assignment);
      return;
    }
    held.add(assignment);
    if (state == State.RUNNABLE) {
      assignment.runnable = true;
      wealth = assignment.region.extent();
      shift.guarded(() -> lending.serve(assignment), false);
    }
  }

  private boolean holdsOnlySpeculativeWork() {
    return held.stream().allMatch(it -> it.speculative || !it.runnable);
  }

  private boolean ask(boolean mandatoryOnly) {
    if (asked) {
      return false;
    }
    int[] teams = shift.workers.stream().mapToInt(it -> it == this ? IDLE : it.team).toArray();
    List<Integer> active = Arrays.stream(teams).filter(it -> it != IDLE).sorted().boxed().toList();
    if (active.isEmpty()) {
      return false;
    }
    int chosen = reconfigurer.chooseTeam(active);
    List<Worker> busy = shift.workers.stream().filter(it -> teams[it.index] == chosen).toList();
    Worker lender = shift.guarded(() -> shift.strategy.lender(this, busy), busy.getFirst());
    asked = true;
    lender.lending.ask(new Request(this, reconfigurer.kind(), mandatoryOnly));
    lender.wake();
    return true;
  }
}
