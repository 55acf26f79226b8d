package dev.rondo.trace;

import dev.rondo.infer.Clause;
import dev.rondo.runtime.Eventual;
import dev.rondo.runtime.Job;
import dev.rondo.runtime.workers.Piece;
import dev.rondo.search.Goal;
import dev.rondo.search.Labels;
import dev.rondo.search.Monitor;
import dev.rondo.search.Result;
import dev.rondo.search.Run;
import io.vavr.collection.List;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells the events of one run. */
final class RunNarrator implements Monitor.Watcher {
  private static final Event.Met[] MET = Event.Met.values();

  final int number;
  final Run run;

  /** What its last survey found. */
  java.util.List<Piece> spare = java.util.List.of();

  /** Its job 0, until that ends. */
  @Nullable Job<?> root;

  private final Narrator narrator;
  private final FrameCosts costs;

  /** The job whose becoming runnable goes without saying: it has just yielded or been made. */
  private @Nullable Job<?> runnableAnyway;

  private @Nullable Job<?> polling;
  private @Nullable Clause asking;

  RunNarrator(Narrator narrator, int number, Run run) {
    this.narrator = narrator;
    this.number = number;
    this.run = run;
    this.costs = new FrameCosts(narrator);
  }

  @Override
  public <T> T turn(Supplier<T> step) {
    return narrator.turn(step);
  }

  @Override
  public void surveyed(java.util.List<Piece> found) {
    if (root != null) {
      spare = found;
      narrator.tell(new Event.Survey(number, found.size()));
    }
  }

  @Override
  public void lent(java.util.List<Piece> pieces, Run loan) {
    IdentityHashMap<Piece, Integer> positions = new IdentityHashMap<>();
    spare.forEach(piece -> positions.put(piece, positions.size()));
    RunNarrator borrower = (RunNarrator) Objects.requireNonNull(loan.watcher());
    narrator.tell(new Event.Lend(number, List.ofAll(pieces).map(positions::get), borrower.number));
    borrower.tellFork(Objects.requireNonNull(borrower.root), null);
  }

  @Override
  public void askedToStop() {
    if (root != null) {
      narrator.tell(new Event.Stop(number));
    }
  }

  @Override
  public void roundStarted(long round, int runnable) {
    narrator.tell(new Event.Round(number, round, runnable));
  }

  @Override
  public void forked(Job<?> job, @Nullable Job<?> parent) {
    runnableAnyway = job;
    if (job.id() == 0) {
      root = job;
    }
    // A loan's first job is told after the event that names the loan.
    if (job.id() > 0 || run.goal() != null) {
      tellFork(job, parent);
    }
  }

  @Override
  public void scheduled(Job<?> job) {
    if (job != runnableAnyway) {
      narrator.tell(new Event.Wake(number, job.id()));
    }
    runnableAnyway = null;
  }

  @Override
  public void polled(Job<?> job) {
    polling = job;
    long now = costs.resume(Labels.goalOf(job.label()));
    narrator.tell(new Event.Poll(number, job.id(), narrator.worker(), now));
  }

  @Override
  public void yielded(Job<?> job, String reason) {
    runnableAnyway = job;
    narrator.tell(new Event.Yield(number, job.id(), reason, timeOfStop(job)));
  }

  @Override
  public void blocked(Job<?> job, Eventual<?> on) {
    runnableAnyway = null;
    long now = timeOfStop(job);
    List<Subgoal> goals = List.ofAll(Labels.awaitedIn(on.label())).map(narrator.recent::of);
    narrator.tell(new Event.Wait(number, job.id(), Labels.kindOf(on.label()), goals, now));
  }

  @Override
  public void cancelled(Job<?> job) {
    narrator.tell(new Event.Cancel(number, job.id()));
  }

  @Override
  public void aborted(Job<?> job) {
    narrator.tell(new Event.Abort(number));
  }

  @Override
  public void ended(Job<?> job) {
    Event.Ending how =
        job.isCancelled()
            ? Event.Ending.DRAINED
            : job.isDone() ? Event.Ending.DONE : Event.Ending.FAILED;
    if (job == root) {
      root = null;
    }
    narrator.tell(new Event.End(number, job.id(), how, timeOfStop(job)));
  }

  @Override
  public void asking(Clause clause) {
    asking = clause;
  }

  @Override
  public void requested(Goal goal, @Nullable Goal requester, Met how) {
    Subgoal asker = requester == null ? null : costs.worked(requester);
    Candidate candidate = requester == null || asking == null ? null : narrator.recent.of(asking);
    Subgoal asked = how == Met.OPENED ? costs.open(goal) : narrator.recent.of(goal);
    narrator.tell(new Event.Request(number, asked, asker, candidate, MET[how.ordinal()]));
  }

  @Override
  public void concluded(Goal goal, Clause clause, Result result) {
    narrator.tell(
        new Event.Conclude(
            number, costs.worked(goal), narrator.recent.of(clause), Value.of(result)));
  }

  @Override
  public void finished(Goal goal, Result result) {
    FrameCosts.Cost cost = costs.close(goal);
    narrator.tell(new Event.Finish(number, cost.subgoal, Value.of(result), cost.nanos, cost.work));
  }

  @Override
  public void abandoned(Goal goal) {
    FrameCosts.Cost cost = costs.close(goal);
    narrator.tell(new Event.Abandon(number, cost.subgoal, cost.nanos, cost.work));
  }

  @Override
  public void dominated(Goal goal, Clause cancelled, Clause winner, Result certificate) {
    narrator.tell(
        new Event.Dominate(
            number,
            narrator.recent.of(goal),
            narrator.recent.of(cancelled),
            narrator.recent.of(winner),
            Value.of(certificate)));
  }

  @Override
  public void componentFormed(java.util.List<Goal> members) {
    narrator.tell(new Event.Cycle(number, List.ofAll(members).map(narrator.recent::of)));
  }

  @Override
  public void stepped(Goal member, Result value) {
    narrator.tell(new Event.Step(number, narrator.recent.of(member), Value.of(value)));
  }

  @Override
  public void walked(Goal goal, int budget, boolean fits) {
    narrator.tell(new Event.Walk(number, narrator.recent.of(goal), budget, fits));
  }

  private void tellFork(Job<?> job, @Nullable Job<?> parent) {
    Goal goal = Labels.goalOf(job.label());
    Clause clause = Labels.clauseOf(job.label());
    narrator.tell(
        new Event.Fork(
            number,
            job.id(),
            parent == null ? -1 : parent.id(),
            Labels.kindOf(job.label()),
            goal == null ? null : narrator.recent.of(goal),
            clause == null ? null : narrator.recent.of(clause),
            job.priority().rank()));
  }

  /** A job that waits as soon as it is made does not end the poll that made it. */
  private long timeOfStop(Job<?> job) {
    if (job != polling) {
      return costs.lastReading();
    }
    polling = null;
    return costs.pause();
  }
}
