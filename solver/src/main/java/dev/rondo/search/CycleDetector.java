package dev.rondo.search;

import dev.rondo.runtime.Task;
import dev.rondo.runtime.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds components: vertices that have nothing runnable and wait only on each other.
 *
 * <p>One can form only where a vertex has just blocked or lost an edge, so searches start from such
 * suspects, and stop at the first vertex that can run. They are paid for with credit that other
 * work earns, which keeps their total cost in proportion to it.
 */
final class CycleDetector {
  private static final int CREDIT_PER_FRAME = 4;
  private static final int CREDIT_PER_IDLE_POLL = 256;

  private final Whiteboard board;

  private final List<Vertex> suspects = new ArrayList<>();
  private long credit;
  private long visits;
  private boolean due;
  private boolean idling;

  CycleDetector(Whiteboard board, int suspendedFrames) {
    this.board = board;
    this.credit = (long) CREDIT_PER_FRAME * suspendedFrames;
  }

  void suspect(Vertex vertex) {
    if (vertex.running == 0 && !vertex.suspected) {
      vertex.suspected = true;
      suspects.add(vertex);
      schedule();
    }
  }

  void earn() {
    credit += CREDIT_PER_FRAME;
    schedule();
  }

  /**
   * Solves the component, if there is one, that a frame has formed before it returns to its
   * requester. The frames above then go on without ever being suspended.
   */
  void closeAt(Frame frame) {
    List<Vertex> found = credit >= 0 ? search(frame, visits) : null;
    if (found != null) {
      new Component(board, found).startNow();
    }
  }

  /**
   * Gives the suspects a poll, once the frames on the stack have had their chance to clear them.
   */
  void schedule() {
    if (board.isInline() || due) {
      return;
    }
    while (!suspects.isEmpty() && !suspects.getLast().isVertex()) {
      suspects.removeLast();
    }
    if (suspects.isEmpty()) {
      return;
    }
    if (credit >= 0) {
      due = true;
      board.fork("cycle detection", 1, Task.defer(this::detect));
    } else if (!idling) {
      idling = true;
      board.fork("cycle detection, when idle", 0, Task.defer(this::idle));
    }
  }

  private Task<Unit> idle() {
    idling = false;
    credit += CREDIT_PER_IDLE_POLL;
    schedule();
    return Task.unit();
  }

  private Task<Unit> detect() {
    long passStart = visits;
    while (!suspects.isEmpty() && credit >= 0) {
      Vertex suspect = suspects.removeLast();
      suspect.suspected = false;
      if (suspect.isVertex() && suspect.running == 0 && suspect.visit < passStart) {
        List<Vertex> found = search(suspect, passStart);
        if (found != null) {
          new Component(board, found).startLater();
        }
      }
    }
    due = false;
    schedule();
    return Task.unit();
  }

  /**
   * Tarjan's algorithm, up to the first component that it closes. Whatever else it visited can
   * reach a runnable vertex afterwards, so a later search of the same pass stops there too.
   */
  private @Nullable List<Vertex> search(Vertex start, long passStart) {
    long first = visits;
    List<Vertex> visited = new ArrayList<>();
    Visit top = enter(start, null, visited);
    while (top != null) {
      Vertex next = top.nextEdge();
      if (next == null) {
        if (top.lowest == top.vertex.visit) {
          return visited.subList((int) (top.lowest - first), visited.size());
        }
        long lowest = top.lowest;
        top = top.parent;
        if (top != null) {
          top.lowest = Math.min(top.lowest, lowest);
        }
      } else if (next.visit >= first) {
        top.lowest = Math.min(top.lowest, next.visit);
      } else if (next.running > 0 || next.visit >= passStart) {
        return null;
      } else if (!next.isVertex()) {
        return null; // A failure has closed it unfinished, and is about to end the run.
      } else {
        top = enter(next, top, visited);
      }
    }
    return null;
  }

  private Visit enter(Vertex vertex, @Nullable Visit parent, List<Vertex> visited) {
    credit--;
    vertex.visit = visits++;
    visited.add(vertex);
    return new Visit(vertex, parent);
  }

  /** A vertex on the search's path, and how far through its edges the search is. */
  private static final class Visit {
    final Vertex vertex;
    final @Nullable Visit parent;
    long lowest;
    private @Nullable Attempt nextAttempt;
    private @Nullable Conjunct nextConjunct;

    Visit(Vertex vertex, @Nullable Visit parent) {
      this.vertex = vertex;
      this.parent = parent;
      this.lowest = vertex.visit;
      this.nextAttempt = vertex.attempts;
    }

    @Nullable Vertex nextEdge() {
      while (nextConjunct != null || nextAttempt != null) {
        if (nextConjunct == null) {
          Attempt attempt = Objects.requireNonNull(nextAttempt);
          nextConjunct = attempt.blockedWave();
          nextAttempt = attempt.next;
          continue;
        }
        Frame awaited = nextConjunct.awaited;
        nextConjunct = nextConjunct.nextInWave;
        if (awaited != null) {
          return awaited.component != null ? awaited.component : awaited;
        }
      }
      return null;
    }
  }
}
