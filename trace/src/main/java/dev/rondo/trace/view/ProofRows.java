package dev.rondo.trace.view;

import dev.rondo.Verdict;
import dev.rondo.program.Span;
import dev.rondo.trace.Candidate;
import dev.rondo.trace.Event;
import dev.rondo.trace.Value;
import dev.rondo.trace.history.Attempt;
import dev.rondo.trace.history.Frame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The graph of frames as a tree, row by row. A frame is spelt out under the request that opened it,
 * and its other requests refer there. What fell short comes before what did not.
 */
final class ProofRows {
  /** What a row stands for. The page knows these by their order. */
  enum Kind {
    QUERY,
    GOAL,
    CANDIDATE,
    CACHED,
    JOINED
  }

  /**
   * A line of the tree.
   *
   * @param frame the goal; for a candidate, the goal that it was tried for
   * @param attempt the candidate, if the row is one
   */
  record Row(int depth, Kind kind, Frame frame, @Nullable Attempt attempt, int opened) {
    boolean spellsOut() {
      return kind == Kind.QUERY || kind == Kind.GOAL;
    }

    @Nullable Value value() {
      return attempt == null ? frame.value() : attempt.value();
    }

    int closed() {
      return attempt == null
          ? Math.max(opened, frame.closed())
          : Math.min(attempt.closed(), frame.closed());
    }

    String text() {
      return attempt == null ? frame.text() : describe(attempt.candidate());
    }

    String result() {
      if (attempt == null) {
        return frame.result();
      }
      Event.Dominate cancellation = attempt.cancellation();
      if (cancellation != null) {
        return "cancelled, since %s gave %s"
            .formatted(describe(cancellation.winner()), cancellation.certificate());
      }
      return attempt.value() == null ? "stopped" : attempt.value().toString();
    }

    /** The only candidate of a goal, which has no row of its own. */
    String by() {
      Frame body = body(frame);
      if (!spellsOut() || body.attempts().size() != 1) {
        return "";
      }
      Candidate only = body.attempts().iterator().next().candidate();
      return only != null && only.head() == body.goal() ? only.rule() : describe(only);
    }

    Span span() {
      return attempt == null ? frame.span() : attempt.span();
    }
  }

  private static final Comparator<Row> FAILURES_FIRST =
      Comparator.comparing(row ->
          row.value() == null ? row.kind != Kind.QUERY : row.value().verdict() == Verdict.YES);

  final List<Row> rows = new ArrayList<>();

  /** The row at which each frame is spelt out or, if it has none, is first mentioned. */
  private final Map<Frame, Integer> homes = new HashMap<>();

  private final Set<Frame> spelt = new HashSet<>();

  ProofRows(List<Frame> queries) {
    Deque<Row> open = new ArrayDeque<>();
    push(open, queries.stream().map(it -> new Row(0, Kind.QUERY, it, null, it.opened())).toList());
    while (!open.isEmpty()) {
      Row row = open.pop();
      if (row.spellsOut()) {
        homes.put(row.frame, rows.size());
        homes.put(body(row.frame), rows.size());
      } else {
        homes.putIfAbsent(row.frame, rows.size());
      }
      rows.add(row);
      push(open, children(row));
    }
  }

  int homeOf(Frame frame) {
    return homes.getOrDefault(frame, 0);
  }

  /**
   * The frame that searched for a query's goal, if there was just one; it shares the query's row.
   */
  static Frame body(Frame frame) {
    List<Frame.Request> requests = frame.isQuery() ? frame.requests() : List.of();
    return requests.size() == 1 && requests.getFirst().how() == Event.Met.OPENED
        ? requests.getFirst().frame()
        : frame;
  }

  private static void push(Deque<Row> open, List<Row> siblings) {
    List<Row> sorted = siblings.stream().sorted(FAILURES_FIRST).toList();
    for (int i = sorted.size() - 1; i >= 0; i--) {
      open.push(sorted.get(i));
    }
  }

  private List<Row> children(Row row) {
    if (row.attempt != null) {
      return subgoals(row.attempt, row.depth + 1);
    } else if (!row.spellsOut()) {
      return List.of();
    }
    Frame body = body(row.frame);
    if (body.attempts().size() == 1) {
      return subgoals(body.attempts().iterator().next(), row.depth + 1);
    }
    return body.attempts().stream()
        .map(attempt -> new Row(row.depth + 1, Kind.CANDIDATE, body, attempt, attempt.opened()))
        .toList();
  }

  private List<Row> subgoals(Attempt attempt, int depth) {
    Set<Frame> listed = new HashSet<>();
    List<Row> subgoals = new ArrayList<>();
    for (Frame.Request request : attempt.requests()) {
      if (listed.add(request.frame())) {
        subgoals.add(new Row(depth, kindOf(request), request.frame(), null, request.step()));
      }
    }
    return subgoals;
  }

  private Kind kindOf(Frame.Request request) {
    return switch (request.how()) {
      case OPENED -> spelt.add(request.frame()) ? Kind.GOAL : Kind.JOINED;
      case JOINED -> Kind.JOINED;
      case CACHED -> Kind.CACHED;
    };
  }

  private static String describe(@Nullable Candidate candidate) {
    if (candidate == null) {
      return "";
    }
    return candidate.rule()
        + (candidate.head() == null ? "" : " " + Frame.textOf(candidate.head()));
  }
}
