package dev.rondo.search;

import dev.rondo.infer.Clause;
import dev.rondo.runtime.Job;
import dev.rondo.runtime.Promise;
import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The one producer of a goal's result on a whiteboard. It lives while anyone waits for it. */
final class Frame extends Vertex {
  private static final int MOST_REQUESTS_SCANNED = 16;

  final Goal goal;
  final Whiteboard board;
  final Candidates candidates;

  /** The part of the query's polls that it deserves, as its first requester saw it. */
  final float share;

  /** Where its first requester put it in the tree, for workers that choose what to take. */
  final int depth;

  final boolean speculative;

  /** The results of its finished candidates. */
  @Nullable Alternatives results;

  /** The component that it is a member of, and its place there. */
  @Nullable Component component;

  int memberIndex;

  boolean open = true;
  boolean suspended;
  private boolean unstarted;

  private int unfinished;

  /** The least depth of itself and of the frames that it has waited for, directly or not. */
  private int shallowest;

  private Goal[] requests = Goal.NONE;
  private int requestCount;

  /** Its requester holds it from the start. */
  private int holders = 1;

  private @Nullable Conjunct firstWaiter;
  private @Nullable Promise<Unit> ending;
  private @Nullable Job<Unit> starter;

  Frame(Goal goal, Whiteboard board, @Nullable Frame requester, float share) {
    this.goal = goal;
    this.board = board;
    this.candidates = new Candidates(goal, board.space, board.observer);
    this.share = share;
    this.depth = requester == null ? 0 : requester.depth + 1;
    this.shallowest = depth;
    this.speculative = requester != null && (requester.speculative || requester.branches());
  }

  /**
   * Matches its clauses, and returns what to {@link #launch} now. Without that, it needs no help.
   */
  @Nullable Attempt prepare() {
    Task<Unit> matched = match();
    if (matched.isDone()) {
      return open ? makeAttempts() : null;
    }
    starter = board.fork(this, share, matched.thenCompose(_ -> launchIfOpen()));
    return null;
  }

  /** Runs attempts as far as they go now. */
  static void launch(@Nullable Attempt first) {
    for (Attempt attempt = first; attempt != null; attempt = attempt.next) {
      if (attempt.live) {
        attempt.launch();
      }
    }
  }

  /** Prepares and launches it, in a poll of its own. */
  void startLater() {
    setUnstarted(true);
    Task<Unit> matched =
        Task.defer(() -> {
          setUnstarted(false);
          return match();
        });
    starter = board.fork(this, share, matched.thenCompose(_ -> launchIfOpen()));
  }

  /** A hint: it is blocked, something waits for it, and nothing beneath it waits on one above. */
  boolean mayHeadCycle() {
    return running == 0 && firstWaiter != null && shallowest == depth && isVertex();
  }

  boolean isUnstarted() {
    return unstarted;
  }

  void requested(Goal subgoal, Clause by) {
    if (board.observer != null) {
      board.observer.asking(by);
    }
    if (component != null && requestCount <= MOST_REQUESTS_SCANNED) {
      for (int i = 0; i < requestCount; i++) {
        if (requests[i] == subgoal) {
          return;
        }
      }
    }
    if (requestCount == requests.length) {
      requests = Arrays.copyOf(requests, requestCount * 2 + 1);
    }
    requests[requestCount++] = subgoal;
  }

  Goal[] requests() {
    return requestCount == requests.length ? requests : Arrays.copyOf(requests, requestCount);
  }

  void retain() {
    holders++;
  }

  void release() {
    // A component is solved whole, whoever still waits for it.
    if (--holders == 0 && component == null) {
      board.abandon(this);
    }
  }

  /** Passes the requester's hold to a conjunct that waits. */
  void addWaiter(Conjunct conjunct, Attempt waiter) {
    waiter.frame.shallowest = Math.min(waiter.frame.shallowest, shallowest);
    conjunct.awaited = this;
    conjunct.waiter = waiter;
    conjunct.nextWaiter = firstWaiter;
    firstWaiter = conjunct;
  }

  /** Ends when the frame has finished. */
  Task<Unit> ending() {
    if (ending == null) {
      ending = new Promise<>(goal);
    }
    return ending;
  }

  /** Gives up, and keeps only what a later walk of the goal's closure can use. */
  void abandon() {
    if (open) {
      Goal.Requests known = goal.known;
      if (requestCount > (known == null ? 0 : known.goals.length)) {
        goal.known = new Goal.Requests(requests());
      }
      close();
      board.observeAbandoned(goal);
    }
  }

  /** Hands the goal's published outcome to all who wait. */
  void finish(Outcome outcome) {
    close();
    board.observeFinished(goal, outcome);
    for (Conjunct conjunct = firstWaiter; conjunct != null; conjunct = conjunct.nextWaiter) {
      Attempt waiter = conjunct.waiter;
      if (waiter != null) {
        conjunct.awaited = null;
        conjunct.waiter = null;
        waiter.receive(conjunct, outcome.result);
      }
    }
    firstWaiter = null;
    if (ending != null) {
      ending.complete(Unit.UNIT);
    }
  }

  /** The clauses of the candidates that have not requested everything. */
  Clause[] skippedClauses() {
    int count = 0;
    for (Attempt attempt = attempts; attempt != null; attempt = attempt.next) {
      count += attempt.skipped ? 1 : 0;
    }
    Clause[] skipped = count == 0 ? Clause.NONE : new Clause[count];
    for (Attempt attempt = attempts; attempt != null && count > 0; attempt = attempt.next) {
      if (attempt.skipped) {
        skipped[skipped.length - count--] = attempt.conjunction.clause;
      }
    }
    return skipped;
  }

  @Override
  boolean isVertex() {
    return open && component == null;
  }

  @Override
  void finished(Attempt attempt, Result result) {
    retain(); // Its last holder may be a candidate of its own that is about to be cancelled.
    unfinished--;
    results = Alternatives.add(results, attempt.conjunction, result);
    if (branches() && result.isYes() && !attempt.conjunction.clause.isFallback()) {
      cancelDominatedBy(attempt, result);
    }
    if (unfinished == 0) {
      publish();
    } else {
      board.suspect(this);
      release();
    }
  }

  private void setUnstarted(boolean now) {
    if (now != unstarted) {
      board.unstarted += now ? 1 : -1;
      unstarted = now;
    }
  }

  private Task<Unit> match() {
    CompletableFuture<Unit> loan = board.lending == null ? null : board.lending.reclaim(goal);
    if (loan == null) {
      return candidates.match(board.coordinator);
    }
    return loan.isDone()
        ? takeBack()
        : board.coordinator.await("another worker", loan).thenCompose(_ -> takeBack());
  }

  private Task<Unit> takeBack() {
    Outcome outcome = goal.outcome;
    if (outcome == null) {
      return candidates.match(board.coordinator);
    }
    starter = null;
    board.adopt(outcome);
    if (open) {
      finish(outcome);
    }
    return Task.unit();
  }

  private Task<Unit> launchIfOpen() {
    if (open) {
      launch(makeAttempts());
    }
    return Task.unit();
  }

  /** One for each of its rules. If it has none, it is finished. */
  private @Nullable Attempt makeAttempts() {
    starter = null;
    results = candidates.facts;
    Conjunction rule = candidates.rules;
    if (rule == null) {
      publish();
      return null;
    }
    candidates.forgetRules();
    Attempt first = new Attempt(rule, this, this);
    int conjuncts = rule.conjunctCount;
    int count = 1;
    for (Attempt last = first; (rule = rule.nextRule) != null; last = last.next, count++) {
      last.next = new Attempt(rule, this, this);
      conjuncts += rule.conjunctCount;
    }
    requests = new Goal[conjuncts];
    attempts = first;
    running = count;
    unfinished = count;
    return first;
  }

  private void cancelDominatedBy(Attempt winner, Result certificate) {
    for (Attempt other = attempts; other != null; other = other.next) {
      if (other != winner
          && !other.dominated
          && certificate.dominates(other.conjunction.headBindings())) {
        other.dominated = true;
        if (other.live) {
          board.observeDominated(other, winner, certificate);
          other.skipped = true;
          other.cancel();
          unfinished--;
        }
      }
    }
  }

  private void publish() {
    Result result = candidates.reduce(results);
    Outcome outcome = attempts == null ? Outcome.alone(result) : measured(result);
    goal.outcome = outcome;
    finish(outcome);
  }

  private Outcome measured(Result result) {
    Goal[] all = requests();
    Clause[] skipped = skippedClauses();
    int bound = skipped.length > 0 ? Outcome.UNBOUNDED : board.boundOf(1, all, null);
    int need = bound <= board.space.workLimit ? bound : Math.min(bound, Shares.need(this));
    return new Outcome(result, bound, need, all, skipped, null, board.author);
  }

  private void close() {
    open = false;
    setUnstarted(false);
    results = null;
    if (starter != null) {
      starter.cancel();
    }
    cancelAttempts();
    board.closed(this);
  }

  @Override
  public String toString() {
    return goal.toString();
  }
}
