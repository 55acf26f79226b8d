package dev.rondo.search;

import dev.rondo.runtime.Coordinator;
import dev.rondo.runtime.Job;
import dev.rondo.runtime.Priority;
import dev.rondo.runtime.Promise;
import dev.rondo.runtime.Scope;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import dev.rondo.search.Outcome.Membership;
import dev.rondo.search.SearchObserver.Met;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The open frames of one run: one for each goal, whoever asks. It finds ideal results. */
final class Whiteboard {
  /** Frames nest this deep on the Java stack before one starts in a poll of its own. */
  private static final int MAX_INLINE_DEPTH = 100;

  /** With this many frames suspended, a poll leaves much more speculative work to the policy. */
  private static final int CROWDED = 512;

  private static final float LEAST_INLINE_SHARE = 1f / 8;

  final SearchSpace space;
  final Coordinator coordinator;
  final @Nullable SearchObserver observer;

  /** Null until some request finds a frame open, without which there is no cycle. */
  private @Nullable CycleDetector cycles;

  /** Asked before each frame opens; its first refusal ends the run. */
  private final Census census;

  private final int startEpoch;

  /** Marks this run's outcomes, whose closures {@link #reach} has counted. */
  final Object author = new Object();

  /** At least the number of goals in the closures of all that this run has finished. */
  private long reach;

  private int inlineDepth;
  private float shareOfPoll;
  private boolean stopped;

  /** Null until another worker asks for work. */
  @Nullable SpareWork lending;

  private @Nullable Scope scope;
  private @Nullable Promise<Unit> over;
  private @Nullable List<Frame> everSuspended;
  private int suspended;
  private @Nullable ArrayDeque<Frame> unwanted;

  /** How many frames wait for a poll of their own: the frontier of the search. */
  int unstarted;

  /** The frames whose goals another query had claimed first. */
  private @Nullable Map<Goal, Frame> unclaimed;

  private @Nullable Set<Membership> adopted;

  interface Census {
    boolean admits(Goal goal, int frontier);
  }

  Whiteboard(Query query, Census census) {
    this.space = query.space;
    this.coordinator = query.coordinator;
    this.observer = query.observer;
    this.census = census;
    this.startEpoch = space.epoch.get();
  }

  /** Runs until the body ends or the census refuses a goal, and then drains what is left. */
  Task<Unit> run(Supplier<Task<Unit>> body) {
    Task<Unit> task;
    try {
      task = body.get();
    } catch (RuntimeException | Error thrown) {
      task = Task.failed(thrown);
    }
    if (task.isDone() && (scope == null || scope.isEmpty())) {
      return task;
    }
    Promise<Unit> ended = new Promise<>("the search");
    over = ended;
    scope().fork("search", task.thenCompose(_ -> stop()));
    return scope().enclose(stopped ? Task.unit() : ended).ensuring(this::abandonAll);
  }

  /** Ends when the goal has its outcome. */
  Task<Unit> solve(Goal goal) {
    Frame open = request(goal, null, 1);
    return open == null ? Task.unit() : open.ending();
  }

  /**
   * The goal's open frame, held for the caller; null if the goal now has its outcome. The search
   * recurses through here and few other calls, since a deep stack's returns are all mispredicted.
   */
  @Nullable Frame request(Goal goal, @Nullable Frame requester, float share) {
    Frame open = frameOf(goal);
    Outcome known = goal.outcome;
    if (observer != null) {
      Met how = open != null ? Met.JOINED : known != null ? Met.CACHED : Met.OPENED;
      observer.requested(goal, requester == null ? null : requester.goal, how);
    }
    if (open != null) {
      cycles = cycles == null ? new CycleDetector(this, suspended) : cycles;
      open.retain();
      return open;
    }
    if (known != null) {
      adopt(known);
      return null;
    }
    Frame frame = new Frame(goal, this, requester, share);
    if (open(frame, requester)) {
      inlineDepth++;
      try {
        Frame.launch(frame.prepare());
        if (cycles != null && frame.mayHeadCycle()) {
          cycles.closeAt(frame);
        }
      } catch (RuntimeException | Error thrown) {
        frame.abandon();
        throw thrown;
      } finally {
        inlineDepth--;
      }
      if (cycles != null) {
        cycles.schedule();
      }
    }
    return frame.open ? suspend(frame) : null;
  }

  <T> Job<T> fork(Object label, float share, Task<T> task) {
    Priority priority =
        share >= 1 ? Priority.MANDATORY : Priority.speculative(-Math.getExponent(share) - 1);
    return scope().fork(label, priority, task);
  }

  /**
   * At least the size of the closure of some goals that finish together.
   *
   * @param own how many they are
   * @param requests what they requested
   * @param component theirs, whose members do not count again
   */
  int boundOf(long own, Goal[] requests, @Nullable Component component) {
    long sum = own;
    for (Goal request : requests) {
      Frame member = component == null ? null : frameOf(request);
      if (member == null || member.component != component) {
        Outcome outcome = request.outcome;
        if (outcome == null || outcome.bound == Outcome.UNBOUNDED) {
          return Outcome.UNBOUNDED;
        }
        // Counted here, since another run may have replaced the outcome that the request saw.
        reach += outcome.author == author ? 0 : outcome.bound;
        sum += outcome.bound;
      }
    }
    long bound = Math.min(sum, reach);
    return (int) (bound > space.workLimit ? Math.min(bound, space.goals.size()) : bound);
  }

  /** Publishes a solved component, and finishes this run's frames for its members. */
  void publish(Membership component) {
    take(component);
    component.publishedAt = space.epoch.incrementAndGet();
  }

  /** Closes a frame that nobody waits for, and then all that only it waited for, in a loop. */
  void abandon(Frame frame) {
    if (unwanted != null) {
      unwanted.add(frame);
      return;
    }
    ArrayDeque<Frame> queue = new ArrayDeque<>();
    unwanted = queue;
    for (Frame next = frame; next != null; next = queue.poll()) {
      next.abandon();
    }
    unwanted = null;
  }

  void closed(Frame frame) {
    if (lending != null) {
      lending.withdraw(frame.goal);
    }
    suspended -= frame.suspended ? 1 : 0;
    if (frame.goal.frame == frame) {
      frame.goal.frame = null;
    } else if (unclaimed != null) {
      unclaimed.remove(frame.goal);
    }
  }

  /** The frames that had to wait or yield, in that order. Some may have closed since. */
  List<Frame> suspendedFrames() {
    everSuspended = everSuspended == null ? new ArrayList<>() : everSuspended;
    return everSuspended;
  }

  /** About how many steps a search for spare work takes. */
  int extent() {
    return suspendedFrames().size() + (lending == null ? 0 : lending.lastFound);
  }

  SpareWork spare() {
    lending = lending == null ? new SpareWork(this) : lending;
    return lending;
  }

  void observeFinished(Goal goal, Outcome outcome) {
    if (observer != null) {
      observer.finished(goal, outcome.result);
    }
  }

  void observeAbandoned(Goal goal) {
    if (observer != null) {
      observer.abandoned(goal);
    }
  }

  void observeDominated(Attempt loser, Attempt winner, Result certificate) {
    if (observer != null) {
      observer.dominated(
          loser.frame.goal, loser.conjunction.clause, winner.conjunction.clause, certificate);
    }
  }

  private @Nullable Frame frameOf(Goal goal) {
    Frame claimant = goal.frame;
    if (claimant != null && claimant.board == this) {
      return claimant;
    }
    return unclaimed == null ? null : unclaimed.get(goal);
  }

  /** Enters a new frame. True if its requester should start it. */
  private boolean open(Frame frame, @Nullable Frame requester) {
    Goal goal = frame.goal;
    if (!goal.claim(frame)) {
      unclaimed = unclaimed == null ? new HashMap<>() : unclaimed;
      unclaimed.put(goal, frame);
    }
    reach++;
    if (inlineDepth == 0) {
      shareOfPoll = requester == null ? 1 : requester.share;
    }
    if (stopped || !census.admits(goal, unstarted)) {
      stop();
    } else if (inlineDepth == MAX_INLINE_DEPTH
        || (suspended >= CROWDED && frame.share <= shareOfPoll * LEAST_INLINE_SHARE)) {
      frame.startLater();
    } else {
      return true;
    }
    return false;
  }

  private Frame suspend(Frame frame) {
    frame.suspended = true;
    suspended++;
    suspendedFrames().add(frame);
    if (cycles != null) {
      cycles.earn();
    }
    return frame;
  }

  /** Whether any frame is running on its requester's stack. */
  boolean isInline() {
    return inlineDepth > 0;
  }

  /** Notes a vertex that has just blocked or lost an edge. */
  void suspect(Vertex vertex) {
    if (cycles != null) {
      cycles.suspect(vertex);
    }
  }

  /** No frame starts from now on, so the run's polls soon stop. */
  Task<Unit> stop() {
    stopped = true;
    if (over != null) {
      over.complete(Unit.UNIT);
    }
    return Task.unit();
  }

  /** Uses an outcome that another run may have published, with the rest of its component. */
  void adopt(Outcome known) {
    Membership component = known.component;
    if (component != null && known.author != author && component.publishedAt > startEpoch) {
      adopted = adopted == null ? new HashSet<>() : adopted;
      if (adopted.add(component)) {
        take(component);
      }
    }
  }

  /** Half a component would make the other half come out differently, so all of it is taken. */
  private void take(Membership component) {
    for (int i = 0; i < component.goals.length; i++) {
      if (component.goals[i].outcome == null) {
        component.goals[i].outcome = component.outcomes[i];
      }
    }
    List<Frame> finished = new ArrayList<>(component.goals.length);
    for (Goal member : component.goals) {
      Frame frame = frameOf(member);
      if (frame != null) {
        finished.add(frame);
        frame.retain();
      }
    }
    for (Frame frame : finished) {
      if (frame.component != null) {
        frame.component.cancelAttempts();
      }
      frame.finish(Objects.requireNonNull(frame.goal.outcome));
    }
  }

  private Scope scope() {
    if (scope == null) {
      scope = coordinator.newScope();
    }
    return scope;
  }

  private void abandonAll() {
    if (everSuspended != null) {
      everSuspended.forEach(Frame::abandon);
    }
    if (lending != null) {
      lending.withdrawAll();
    }
  }
}
