package dev.rondo;

import dev.rondo.Explanation.Candidate;
import dev.rondo.Explanation.Reason;
import dev.rondo.Explanation.RootCause;
import dev.rondo.Explanation.Step;
import dev.rondo.program.ImplDecl;
import dev.rondo.search.Goal;
import dev.rondo.search.Inquiry;
import dev.rondo.search.Result;
import dev.rondo.search.Trial;
import dev.rondo.search.Trial.Premise;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Follows a {@code no} or a {@code maybe} down, breadth first, to the goals where it begins. */
final class Diagnosis {
  /** A search that ran out of work has no end to reach; this much shows how it grows. */
  private static final int LINKS_OF_AN_EXPLOSION = 8;

  private final Inquiry inquiry;
  private final Deadline deadline;
  private final Function<Term, List<ImplDecl>> nearMisses;
  private final Map<Goal, Step> known = new HashMap<>();
  private final Queue<Suspect> queue = new ArrayDeque<>();
  private List<RootCause> found = List.empty();

  /** The last goal to need one that was met before. If all do, it closes a cycle. */
  private @Nullable Suspect lastRepeat;

  /** A goal to look into, with the host's name behind each of its variables, or an empty one. */
  private record Suspect(
      Goal goal,
      Result result,
      int budget,
      Step step,
      List<Step> requiredBy,
      Steps steps,
      List<String> unknowns) {}

  Diagnosis(Inquiry inquiry, Deadline deadline, Function<Term, List<ImplDecl>> nearMisses) {
    this.inquiry = inquiry;
    this.deadline = deadline;
    this.nearMisses = nearMisses;
  }

  Explanation explain(Question question, Result result, Answer answer) {
    Steps steps = new Steps(question.universals());
    Step root = steps.step(question.goal, result);
    known.put(question.goal, root);
    List<String> unknowns = question.namesOfVariables();
    queue.add(
        new Suspect(
            question.goal, result, inquiry.workLimit(), root, List.empty(), steps, unknowns));
    for (Suspect next = queue.poll(); next != null; next = queue.poll()) {
      deadline.check();
      examine(next);
    }
    if (found.isEmpty() && lastRepeat != null) {
      blame(lastRepeat, lastRepeat.result.isOverflow() ? Reason.LIMIT : Reason.CYCLE);
    }
    return new Explanation(answer, root, found.reverse());
  }

  private void examine(Suspect suspect) {
    Result result = suspect.result;
    boolean outOfWork = (result.causes() & Result.WORK) != 0;
    if (outOfWork && (suspect.budget == 0 || suspect.requiredBy.size() >= LINKS_OF_AN_EXPLOSION)) {
      blame(suspect, Reason.LIMIT);
      return;
    }
    if (result == Result.NO && suspect.goal.isNegation()) {
      blame(suspect, Reason.NEGATED_GOAL_HOLDS);
      return;
    }
    List<Trial> trials = List.ofAll(inquiry.trials(suspect.goal, outOfWork ? suspect.budget : 0));
    if (result == Result.NO) {
      examineFailure(suspect, trials);
    } else {
      examineDoubt(
          suspect, trials.filter(it -> it.result() != Result.NO && !it.clause().isFallback()));
    }
  }

  private void examineFailure(Suspect suspect, List<Trial> trials) {
    suspect.step.candidates =
        trials.map(trial -> follow(suspect, trial, premises(trial).filter(Diagnosis::failed)));
    if (trials.isEmpty()) {
      blame(suspect, Reason.NO_CANDIDATE);
    } else if (suspect.step.candidates.exists(candidate -> candidate.premises().isEmpty())) {
      blame(suspect, Reason.CONFLICT);
    }
  }

  private void examineDoubt(Suspect suspect, List<Trial> trials) {
    boolean overflow = suspect.result.isOverflow();
    if (!overflow && trials.map(Trial::result).distinct().size() > 1) {
      suspect.step.candidates = trials.map(it -> suspect.steps.candidate(it, List.empty()));
      blame(suspect, Reason.COMPETING_CANDIDATES);
      return;
    }
    // An overflow can branch without end, and one branch shows it as well as all.
    List<Trial> shown = overflow ? trials.filter(it -> it.result().isOverflow()).take(1) : trials;
    suspect.step.candidates =
        shown.map(trial -> {
          List<Premise> open = premises(trial).filter(it -> it.result().causes() != 0);
          return follow(
              suspect,
              trial,
              overflow ? open.filter(it -> it.result().isOverflow()).take(1) : open);
        });
    if (suspect.step.candidates.forAll(candidate -> candidate.premises().isEmpty())) {
      blame(suspect, overflow ? Reason.LIMIT : Reason.TOO_LITTLE_KNOWN);
    }
  }

  private Candidate follow(Suspect requester, Trial trial, List<Premise> premises) {
    ArrayList<Step> steps = new ArrayList<>();
    for (Premise premise : premises) {
      Step step = known.get(premise.goal());
      if (step == null) {
        step = enqueue(requester, premise);
      } else {
        lastRepeat = requester;
      }
      steps.add(step);
    }
    return requester.steps.candidate(trial, steps);
  }

  private Step enqueue(Suspect requester, Premise premise) {
    Steps steps = requester.steps.beneath(premise);
    Step step = steps.step(premise.goal(), premise.result());
    known.put(premise.goal(), step);
    List<String> unknowns =
        List.ofAll(premise.sources()).map(it -> it < 0 ? "" : requester.unknowns.get(it));
    List<Step> requiredBy = requester.requiredBy.prepend(requester.step);
    queue.add(
        new Suspect(
            premise.goal(), premise.result(), premise.budget(), step, requiredBy, steps, unknowns));
    return step;
  }

  private void blame(Suspect suspect, Reason reason) {
    boolean doubt = reason == Reason.COMPETING_CANDIDATES || reason == Reason.TOO_LITTLE_KNOWN;
    List<String> unknowns =
        suspect.unknowns.take(doubt ? suspect.goal.inputVariables() : 0).removeAll("").distinct();
    List<ImplDecl> closest =
        reason == Reason.NO_CANDIDATE ? nearMisses.apply(suspect.step.goal()) : List.empty();
    found =
        found.prepend(new RootCause(reason, suspect.step, suspect.requiredBy, closest, unknowns));
  }

  private static List<Premise> premises(Trial trial) {
    return List.ofAll(trial.premises());
  }

  private static boolean failed(Premise premise) {
    return premise.result() == Result.NO;
  }
}
