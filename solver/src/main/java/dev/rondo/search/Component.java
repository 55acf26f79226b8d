package dev.rondo.search;

import dev.rondo.runtime.Job;
import dev.rondo.runtime.Promise;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import dev.rondo.search.Outcome.Membership;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Frames that wait only on each other, solved together by an {@link Iteration}. A step may ask new
 * goals, and while it waits for them the component is one vertex of the wait graph.
 */
final class Component extends Vertex {
  private final Whiteboard board;
  private final List<Member> members;
  private final Iteration iteration;
  private float share;
  private boolean stopped;
  private @Nullable Job<Unit> driver;

  private List<Member> step = List.of();
  private final List<Attempt> suspended = new ArrayList<>();
  private int unfinished;
  private @Nullable Promise<Unit> stepEnded;

  /** Takes over the vertices. A component among them starts again, from scratch. */
  Component(Whiteboard board, List<Vertex> vertices) {
    this.board = board;
    this.members = new ArrayList<>(vertices.size());
    for (Vertex vertex : vertices) {
      if (vertex instanceof Component smaller) {
        members.addAll(smaller.members);
      } else {
        members.add(new Member((Frame) vertex));
      }
    }
    for (int i = 0; i < members.size(); i++) {
      Frame frame = members.get(i).frame;
      frame.component = this;
      frame.memberIndex = i;
      share = Math.max(share, frame.share);
    }
    vertices.forEach(Vertex::cancelAttempts); // Only now, or members would abandon each other.
    iteration = new Iteration(members, board);
  }

  /** Iterates as far as it can in this poll. */
  void startNow() {
    observeFormed();
    Task<Unit> rest = iterate();
    if (!stopped) {
      driver = board.fork(this, share, rest);
    }
  }

  /** Iterates in a poll of its own, and until then changes nothing in the wait graph. */
  void startLater() {
    observeFormed();
    driver = board.fork(this, share, Task.defer(this::iterate));
  }

  /** Ends its work, because it is solved, here or elsewhere, or is part of a larger one. */
  @Override
  void cancelAttempts() {
    if (!stopped) {
      stopped = true;
      suspended.forEach(Attempt::cancel);
      if (driver != null) {
        driver.cancel();
      }
    }
  }

  /** A member's value after the previous step. Only members see it. */
  Result provisionalValue(Frame read, Frame reader) {
    Member member = members.get(read.memberIndex);
    member.readers.add(members.get(reader.memberIndex));
    return member.value;
  }

  @Override
  boolean isVertex() {
    return !stopped;
  }

  @Override
  void finished(Attempt attempt, Result result) {
    Member member = members.get(attempt.frame.memberIndex);
    member.results = Alternatives.add(member.results, attempt.conjunction, result);
    Promise<Unit> waiting = stepEnded;
    if (--unfinished == 0 && waiting != null) {
      stepEnded = null;
      running++;
      waiting.complete(Unit.UNIT);
    } else {
      board.suspect(this);
    }
  }

  private void observeFormed() {
    if (board.observer != null) {
      board.observer.componentFormed(members.stream().map(it -> it.frame.goal).toList());
    }
  }

  private Task<Unit> iterate() {
    for (step = iteration.nextStep(); !step.isEmpty(); step = iteration.nextStep()) {
      Task<Unit> stepped = launchFrom(0);
      if (!stepped.isDone()) {
        return stepped.thenCompose(_ -> commit() ? iterate() : pause());
      }
      if (!commit()) {
        return pause();
      }
    }
    if (!stopped) {
      driver = null;
      board.publish(outcomes());
    }
    return Task.unit();
  }

  private Task<Unit> pause() {
    return YieldPoint.PUBLISHED.then(this::iterate);
  }

  private boolean commit() {
    iteration.commit(step);
    suspended.clear();
    attempts = null;
    return board.coordinator.spend(1);
  }

  private Task<Unit> launchFrom(int first) {
    for (int i = first; i < step.size() && !stopped; i++) {
      launch(step.get(i));
      if (i + 1 < step.size() && !board.coordinator.spend(1)) {
        int next = i + 1;
        return YieldPoint.CONJUNCT_STEP.then(() -> launchFrom(next));
      }
    }
    if (unfinished == 0 && !stopped) {
      return Task.unit();
    }
    Promise<Unit> ended = new Promise<>("a step of its iteration");
    stepEnded = ended;
    attempts = null;
    for (int i = suspended.size() - 1; i >= 0; i--) {
      suspended.get(i).next = attempts;
      attempts = suspended.get(i);
    }
    running--;
    board.suspect(this);
    return ended;
  }

  private void launch(Member member) {
    Frame frame = member.frame;
    member.results = frame.results;
    for (Conjunction blocked : member.blocked) {
      Attempt attempt = new Attempt(blocked.again(), frame, this);
      unfinished++;
      running++;
      suspended.add(attempt); // Before it runs, which may stop this component.
      attempt.launch();
      if (stopped) {
        return;
      } else if (!attempt.live) {
        suspended.removeLast();
      }
    }
  }

  private Membership outcomes() {
    int bound = members.size();
    for (int i = 0; i < members.size() && bound != Outcome.UNBOUNDED; i++) {
      Member member = members.get(i);
      bound =
          member.skipped.length > 0
              ? Outcome.UNBOUNDED
              : board.boundOf(bound, member.frame.requests(), this);
    }
    Membership all = new Membership(new Goal[members.size()], new Outcome[members.size()]);
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      Goal[] requests = member.frame.requests();
      all.goals[i] = member.frame.goal;
      all.outcomes[i] =
          new Outcome(member.value, bound, bound, requests, member.skipped, all, board.author);
    }
    return all;
  }

  @Override
  public String toString() {
    return "the cycle of " + members.size() + " through " + members.getFirst().frame;
  }
}
