package dev.rondo.search;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of a component's members, and who must step next. Before each inductive step, the
 * coinductive members start afresh and settle, unless they would only repeat themselves.
 */
final class Iteration {
  private final SearchSpace space;
  private final @Nullable SearchObserver observer;
  private final List<Member> coinductive = new ArrayList<>();
  private List<Member> dueCoinductive = new ArrayList<>();
  private List<Member> dueInductive = new ArrayList<>();

  Iteration(List<Member> members, Whiteboard board) {
    this.space = board.space;
    this.observer = board.observer;
    if (allHold(members)) {
      members.forEach(member -> member.value = Result.YES);
      return;
    }
    for (Member member : members) {
      member.readers.clear();
      member.due = false;
      if (member.coinductive) {
        coinductive.add(member);
      }
    }
    members.forEach(this::start);
  }

  /** The usual cycle, of a recursive type's auto trait, is stable from the start. */
  private static boolean allHold(List<Member> members) {
    for (Member member : members) {
      if (!member.holdsIfAllDo) {
        return false;
      }
    }
    return true;
  }

  /** The members of the next step; none once all are stable. */
  List<Member> nextStep() {
    boolean settling = !dueCoinductive.isEmpty();
    List<Member> step = settling ? dueCoinductive : dueInductive;
    if (settling) {
      dueCoinductive = new ArrayList<>();
    } else {
      dueInductive = new ArrayList<>();
    }
    for (Member member : step) {
      member.due = false;
    }
    step.removeIf(member -> member.pinned);
    return step.isEmpty() && settling ? nextStep() : step;
  }

  /** Makes the results of a whole step the values that the next one reads. */
  void commit(List<Member> step) {
    boolean restart = false;
    for (Member member : step) {
      Result next = next(member);
      if (!next.equals(member.value)) {
        member.pinned = ++member.changes > space.fixpointLimit;
        member.value = member.pinned ? Result.maybe(Result.FIXPOINT) : next;
        restart |= alertReaders(member) && !member.coinductive;
        if (observer != null) {
          observer.stepped(member.frame.goal, member.value);
        }
      }
    }
    if (restart) {
      coinductive.forEach(this::start);
    }
  }

  private void start(Member member) {
    boolean negation = member.frame.goal.isNegation();
    Result first =
        negation ? Result.maybe(Result.AMBIGUOUS) : member.coinductive ? Result.YES : Result.NO;
    if (member.value != first) {
      alertReaders(member);
    }
    member.value = first;
    member.changes = 0;
    member.pinned = negation;
    makeDue(member);
  }

  /** Values move one way: up from {@code no} by <i>or</i>, or down from {@code yes}. */
  private Result next(Member member) {
    Goal goal = member.frame.goal;
    Result result = member.frame.candidates.reduce(member.results);
    Result previous = member.value;
    if (!member.coinductive) {
      return Alternatives.either(result, previous, goal, space.sizeLimit);
    }
    if (previous == Result.NO || result == Result.NO) {
      return Result.NO;
    }
    return previous.isYes()
        ? result
        : Result.maybe(result.bindings(), result.causes() | previous.causes());
  }

  /** Returns whether any of them is coinductive. */
  private boolean alertReaders(Member changed) {
    boolean anyCoinductive = false;
    for (Member reader : changed.readers) {
      anyCoinductive |= reader.coinductive;
      makeDue(reader);
    }
    changed.readers.clear();
    return anyCoinductive;
  }

  private void makeDue(Member member) {
    if (!member.due) {
      member.due = true;
      (member.coinductive ? dueCoinductive : dueInductive).add(member);
    }
  }
}
