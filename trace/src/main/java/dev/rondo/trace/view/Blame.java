package dev.rondo.trace.view;

import dev.rondo.Cause;
import dev.rondo.Verdict;
import dev.rondo.term.Kind;
import dev.rondo.term.Symbol;
import dev.rondo.trace.Value;
import dev.rondo.trace.history.Attempt;
import dev.rondo.trace.history.Frame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Follows each query that is not {@code yes} down to the goals where that began. It reads only what
 * the run recorded: {@link dev.rondo.Solver#explain} would search the work that was cancelled too,
 * and so needs declarations that a trace does not have.
 */
final class Blame {
  private Blame() {}

  /** Each root cause once, with its reason, in the order of the first query that it stopped. */
  static Map<Frame, String> rootCauses(List<Frame> queries) {
    Map<Frame, String> causes = new LinkedHashMap<>();
    Set<Frame> seen = new HashSet<>();
    Deque<Frame> open = new ArrayDeque<>(queries.stream().filter(Blame::fallsShort).toList());
    while (!open.isEmpty()) {
      Frame frame = open.pop();
      if (!seen.add(frame)) {
        continue;
      }
      // Members of a cycle blame each other, so only what lies outside it counts.
      List<Frame> members = frame.component().isEmpty() ? List.of(frame) : frame.component();
      seen.addAll(members);
      List<Frame> culprits = members.stream().flatMap(it -> culprits(it).stream()).toList();
      Set<Frame> inside = Set.copyOf(members);
      List<Frame> outside = culprits.stream().filter(it -> !inside.contains(it)).toList();
      if (outside.isEmpty() || competing(frame) > 1) {
        causes.put(frame, reason(frame, !culprits.isEmpty()));
      }
      for (int i = outside.size() - 1; i >= 0; i--) {
        open.push(outside.get(i));
      }
    }
    return causes;
  }

  private static boolean fallsShort(Frame frame) {
    Value value = frame.value();
    return value == null ? frame.isQuery() : value.verdict() != Verdict.YES;
  }

  /** The subgoals that fell short in the same way as the frame. */
  private static List<Frame> culprits(Frame frame) {
    Value value = frame.value();
    List<Frame> culprits = new ArrayList<>();
    if (value == null || value.verdict() == Verdict.YES) {
      return culprits;
    }
    for (Attempt attempt : frame.attempts()) {
      Value own = attempt.value();
      if (frame.isQuery() || (own != null && own.verdict() == value.verdict())) {
        culprits.addAll(culprits(attempt, value));
      }
    }
    return culprits;
  }

  /** An ambiguous subgoal is let off if a later one of its kind, its likely retry, was proved. */
  private static List<Frame> culprits(Attempt attempt, Value value) {
    Deque<Frame> culprits = new ArrayDeque<>();
    Set<Symbol> provedLater = new HashSet<>();
    for (int i = attempt.requests().size() - 1; i >= 0; i--) {
      Frame subgoal = attempt.requests().get(i).frame();
      Value own = subgoal.value();
      if (own != null && own.verdict() == Verdict.YES) {
        provedLater.add(subgoal.goal().symbol());
      } else if (own != null && own.verdict() == value.verdict()) {
        boolean doubtful = own.isOverflow() || !provedLater.contains(subgoal.goal().symbol());
        if (own.verdict() == Verdict.NO
            || (doubtful && own.causes().exists(value.causes()::contains))) {
          culprits.push(subgoal);
        }
      }
    }
    return List.copyOf(culprits);
  }

  private static long competing(Frame frame) {
    Value value = frame.value();
    if (value == null || !value.causes().contains(Cause.AMBIGUOUS)) {
      return 0;
    }
    return frame.attempts().stream()
        .map(Attempt::value)
        .filter(own -> own != null && own.verdict() != Verdict.NO && !own.isOverflow())
        .count();
  }

  private static String reason(Frame frame, boolean circular) {
    Value value = frame.value();
    if (value == null) {
      return frame.result();
    } else if (competing(frame) > 1) {
      return competing(frame) + " candidates match, with different answers";
    } else if (value.isOverflow()) {
      return "the " + value.causes().last() + " limit was reached";
    } else if (frame.closed() == 0 || (frame.isQuery() && frame.attempts().isEmpty())) {
      return "answered without a recorded search";
    } else if (value.verdict() == Verdict.MAYBE) {
      return "too little is known to decide it";
    } else if (frame.goal().kind() == Kind.NOT) {
      return "the goal inside it holds";
    } else if (circular) {
      return "it could be proved only by assuming it";
    } else if (frame.isDenied()) {
      return "its type has a negative impl";
    }
    return frame.attempts().isEmpty()
        ? "no impl, hypothesis or rule matches"
        : "its conditions cannot all hold";
  }
}
