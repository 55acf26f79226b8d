package dev.rondo.search;

import dev.rondo.infer.Clause;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the labels of the search's jobs and promises stand for, without printing any goal. */
public final class Labels {
  private Labels() {}

  /** A few words for what kind of thing it is. */
  public static String kindOf(Object label) {
    return switch (label) {
      case Attempt _ -> "candidate";
      case Conjunct _ -> "subgoals";
      case Frame _ -> "frame";
      case Goal _ -> "goal";
      case Component _ -> "cycle";
      default -> label.toString();
    };
  }

  /** The one goal that it is about, if there is one. */
  public static @Nullable Goal goalOf(Object label) {
    return switch (label) {
      case Attempt attempt -> attempt.frame.goal;
      case Frame frame -> frame.goal;
      case Goal goal -> goal;
      default -> null;
    };
  }

  /** The clause of a candidate. */
  public static @Nullable Clause clauseOf(Object label) {
    return label instanceof Attempt attempt ? attempt.conjunction.clause : null;
  }

  /** The goals that a job waits for when it waits on this. */
  public static List<Goal> awaitedIn(Object label) {
    if (!(label instanceof Conjunct wave)) {
      return label instanceof Goal goal ? List.of(goal) : List.of();
    }
    List<Goal> awaited = new ArrayList<>(2);
    for (Conjunct each = wave; each != null; each = each.nextInWave) {
      if (each.awaited != null) {
        awaited.add(each.awaited.goal);
      }
    }
    return awaited;
  }
}
