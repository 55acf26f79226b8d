package dev.rondo;

import dev.rondo.Explanation.Step;
import dev.rondo.program.ImplDecl;
import dev.rondo.search.Goal;
import dev.rondo.search.Inquiry;
import dev.rondo.search.Result;
import dev.rondo.search.Trial;
import dev.rondo.search.Trial.Premise;
import dev.rondo.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds the proof of a {@code yes}. Which candidate finished first in the search was a race, so
 * this takes, depth first, the least candidate that holds without circular inductive support.
 */
final class ProofBuilder {
  private final Inquiry inquiry;
  private final Deadline deadline;
  private final Map<Goal, Node> nodes = new HashMap<>();

  /** The proved and the failed nodes, in order, for as long as an ancestor can undo them. */
  private final List<Node> proved = new ArrayList<>();

  private final List<Node> failed = new ArrayList<>();

  private enum State {
    ON_PATH,
    PROVED,
    /** It cannot be proved without the goals that are now on the path. */
    FAILED
  }

  private final class Node {
    final Goal goal;
    final Result result;
    final Steps steps;
    final Step step;
    final @Nullable Node parent;
    final int depth;

    /** The depth of the nearest inductive goal on the path, this one included; -1 if none. */
    final int lastInductive;

    final int provedBefore = proved.size();
    final int failedBefore = failed.size();
    final Iterator<Trial> trials;
    State state = State.ON_PATH;
    @Nullable Trial trial;
    List<Premise> premises = List.of();
    final List<Step> done = new ArrayList<>();

    /** The shallowest ancestor that its proof assumes, coinductively. */
    @Nullable Node assumed;

    boolean wasAssumed;

    Node(Goal goal, Result result, Steps steps, @Nullable Node parent) {
      this.goal = goal;
      this.result = result;
      this.steps = steps;
      this.step = steps.step(goal, result);
      this.parent = parent;
      this.depth = parent == null ? 0 : parent.depth + 1;
      this.trials = inquiry.trials(goal, 0).iterator();
      int above = parent == null ? -1 : parent.lastInductive;
      this.lastInductive = inquiry.isCoinductive(goal) ? above : depth;
    }
  }

  ProofBuilder(Inquiry inquiry, Deadline deadline) {
    this.inquiry = inquiry;
    this.deadline = deadline;
  }

  Step prove(Goal goal, Result result, Steps steps) {
    Node root = new Node(goal, result, steps, null);
    nodes.put(goal, root);
    for (Node top = root; top != null; ) {
      deadline.check();
      top = advance(top);
    }
    return root.step;
  }

  /** Takes one step at the end of the path, and returns the new end. */
  private @Nullable Node advance(Node node) {
    if (node.goal.isNegation()) {
      node.step.candidates = Steps.NEGATION;
      return succeed(node);
    }
    Trial trial = node.trial;
    if (trial == null) {
      return nextTrial(node) ? node : fail(node);
    }
    if (node.done.size() == node.premises.size()) {
      node.step.candidates = node.step.candidates.append(node.steps.candidate(trial, node.done));
      return succeed(node);
    }
    Premise premise = node.premises.get(node.done.size());
    Goal goal = premise.instance();
    Result result = inquiry.answer(goal, inquiry.workLimit());
    if (!result.isYes()) { // An instance can outgrow a limit that the goal itself kept within.
      goal = premise.goal();
      result = premise.result();
    }
    Node known = nodes.get(goal);
    if (known == null) {
      Node child = new Node(goal, result, node.steps.beneath(premise), node);
      nodes.put(goal, child);
      return child;
    }
    if (supports(known, node)) {
      node.done.add(known.step);
    } else {
      node.trial = null;
    }
    return node;
  }

  private static boolean nextTrial(Node node) {
    while (node.trials.hasNext()) {
      Trial trial = node.trials.next();
      if (trial.result().equals(node.result)) {
        node.trial = trial;
        node.premises = inWrittenOrder(trial);
        node.done.clear();
        return true;
      }
    }
    return false;
  }

  /** A loop is a proof only if every goal on it is coinductive. */
  private static boolean supports(Node premise, Node user) {
    Node assumed = premise;
    while (assumed != null && assumed.state == State.PROVED) {
      assumed = assumed.assumed;
    }
    if (assumed == null) {
      return true;
    }
    if (assumed.state == State.FAILED || user.lastInductive >= assumed.depth) {
      return false;
    }
    premise.assumed = premise == assumed ? premise.assumed : assumed;
    assumed.wasAssumed = true;
    if (assumed != user && (user.assumed == null || assumed.depth < user.assumed.depth)) {
      user.assumed = assumed;
    }
    return true;
  }

  /** What failed beneath it may have failed only because this goal was on the path. */
  private @Nullable Node succeed(Node node) {
    node.state = State.PROVED;
    forget(failed, node.failedBefore);
    proved.add(node);
    return node.parent;
  }

  /** What was proved beneath it by assuming it is void. */
  private @Nullable Node fail(Node node) {
    node.state = State.FAILED;
    if (node.wasAssumed) {
      forget(proved, node.provedBefore);
    }
    failed.add(node);
    return node.parent;
  }

  private void forget(List<Node> log, int from) {
    while (log.size() > from) {
      nodes.remove(log.removeLast().goal);
    }
  }

  /** Clauses sort their conditions, but a host passes dictionaries in the order that it wrote. */
  private static List<Premise> inWrittenOrder(Trial trial) {
    List<Premise> rest = trial.premises();
    if (rest.size() < 2 || !(trial.clause().origin().source() instanceof ImplDecl impl)) {
      return rest;
    }
    List<Premise> ordered = new ArrayList<>(rest.size());
    for (Term whereClause : impl.where()) {
      for (int i = 0; i < rest.size(); i++) {
        if (rest.get(i).comesFrom(whereClause)) {
          ordered.add(rest.remove(i));
          break;
        }
      }
    }
    ordered.addAll(rest);
    return ordered;
  }
}
