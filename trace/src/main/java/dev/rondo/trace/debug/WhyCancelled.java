package dev.rondo.trace.debug;

import dev.rondo.Verdict;
import dev.rondo.trace.Candidate;
import dev.rondo.trace.Event;
import dev.rondo.trace.EventText;
import dev.rondo.trace.Subgoal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a cancellation up to its first cause, which lies in the same poll. */
final class WhyCancelled {
  private static final int LONGEST_CHAIN = 8;

  private final Map<Subgoal, List<Event.Dominate>> certificates = new HashMap<>();
  private final Map<Subgoal, Event.Finish> finished = new HashMap<>();
  private final Set<Subgoal> abandoned = new HashSet<>();
  private final Map<Subgoal, Event.Cycle> cycles = new HashMap<>();
  private final Map<Subgoal, List<Event.Request>> requestsFor = new HashMap<>();
  private final List<Event.Request> requests = new ArrayList<>();
  private final Set<Subgoal> refuted = new HashSet<>();
  private final Set<Attempt> failedCandidates = new HashSet<>();
  private String rootCause = "the search that it belonged to was over";

  private record Attempt(Subgoal goal, @Nullable Candidate candidate) {}

  /** Reads a run's events up to the end of the poll with event {@code cancelledAt}. */
  WhyCancelled(Tape tape, int run, int cancelledAt) {
    int position = tape.positionOf(cancelledAt);
    int from = tape.stopOf(position - 1);
    for (int i = 0; i < tape.stopOf(position); i++) {
      if (tape.events.get(i) instanceof Event.OfRun event && event.run() == run) {
        remember(event);
        if (i >= from) {
          rememberOfThePoll(event);
        }
      }
    }
  }

  /** A line for each link, from the job to the first cause. */
  List<String> explain(Event.Fork job) {
    List<String> chain = new ArrayList<>();
    Subgoal goal = job.job() == 0 ? null : job.goal();
    Candidate candidate = job.candidate();
    String cause = goal == null ? null : directCause(goal, candidate);
    while (cause == null && goal != null && abandoned.remove(goal)) {
      chain.add("nobody waited for " + EventText.of(goal) + " any more");
      Event.Request request = requestThatLapsed(goal);
      goal = request == null ? null : request.requester();
      cause = request == null ? null : causeOfLapse(request);
    }
    if (chain.size() > LONGEST_CHAIN) {
      int skipped = chain.size() - LONGEST_CHAIN;
      chain.subList(LONGEST_CHAIN - 1, chain.size() - 1).clear();
      chain.add(LONGEST_CHAIN - 1, "nor for " + skipped + " more goals above it");
    }
    boolean outgrown = job.task().equals("cycle") && !cycles.isEmpty();
    chain.add(cause != null ? cause : outgrown ? "its cycle joined a larger one" : rootCause);
    return chain;
  }

  private @Nullable String directCause(Subgoal goal, @Nullable Candidate candidate) {
    for (Event.Dominate it : certificates.getOrDefault(goal, List.of())) {
      if (it.cancelled().equals(candidate)) {
        return (EventText.of(goal) + " did not need " + it.cancelled() + ": ")
            + (it.winner() + " gave " + it.certificate() + ", which covers its head");
      }
    }
    Event.Cycle cycle = cycles.get(goal);
    if (cycle != null) {
      return "it waited in a cycle, whose iteration runs it anew: " + EventText.of(cycle.members());
    }
    Event.Finish finish = finished.get(goal);
    return finish == null
        ? null
        : EventText.of(goal) + " got its result, " + finish.value() + ", from elsewhere";
  }

  /** A request for the goal whose requester has stopped in this poll; else the last. */
  private Event.@Nullable Request requestThatLapsed(Subgoal goal) {
    List<Event.Request> all = new ArrayList<>(requestsFor.getOrDefault(goal, List.of()));
    Collections.reverse(all);
    return all.stream()
        .filter(it -> abandoned.contains(it.requester()) || causeOfLapse(it) != null)
        .findFirst()
        .orElse(all.isEmpty() ? null : all.getFirst());
  }

  private @Nullable String causeOfLapse(Event.Request request) {
    Subgoal requester = request.requester();
    if (requester == null || abandoned.contains(requester)) {
      return null;
    }
    for (Event.Request sibling : requests) {
      if (refuted.contains(sibling.goal())
          && requester.equals(sibling.requester())
          && Objects.equals(sibling.candidate(), request.candidate())) {
        return (EventText.of(requester) + " by " + request.candidate())
            + (" failed, since " + EventText.of(sibling.goal()) + " is no");
      }
    }
    String direct = directCause(requester, request.candidate());
    return failedCandidates.contains(new Attempt(requester, request.candidate()))
        ? EventText.of(requester) + " by " + request.candidate() + " failed on another subgoal"
        : direct;
  }

  private void remember(Event event) {
    switch (event) {
      case Event.Request it -> {
        requests.add(it);
        requestsFor.computeIfAbsent(it.goal(), _ -> new ArrayList<>(1)).add(it);
      }
      case Event.Finish it when it.value().verdict() == Verdict.NO -> refuted.add(it.goal());
      case Event.Stop _ ->
          rootCause = "its run was asked to stop: the query was cancelled, or another had failed";
      case Event.Abort _ -> rootCause = "its query ran out of time, or the thread was interrupted";
      case Event.End it when it.how() == Event.Ending.FAILED ->
          rootCause = "job " + it.run() + "." + it.job() + " failed";
      default -> {}
    }
  }

  private void rememberOfThePoll(Event event) {
    switch (event) {
      case Event.Dominate it ->
          certificates.computeIfAbsent(it.goal(), _ -> new ArrayList<>(1)).add(it);
      case Event.Finish it -> finished.put(it.goal(), it);
      case Event.Abandon it -> abandoned.add(it.goal());
      case Event.Cycle it -> it.members().forEach(member -> cycles.put(member, it));
      case Event.Conclude it when it.value().verdict() == Verdict.NO ->
          failedCandidates.add(new Attempt(it.goal(), it.candidate()));
      default -> {}
    }
  }
}
