package dev.rondo.trace.debug;

import dev.rondo.term.Printer;
import dev.rondo.term.Spelling;
import dev.rondo.term.Term;
import dev.rondo.trace.Subgoal;
import java.util.HashMap;
import java.util.Map;

/** Text to find in a goal, where {@code *} stands for anything and spaces do not count. */
final class GoalPattern {
  private static final int LARGEST_IN_FULL = 300;

  private final String[] parts;
  private final Map<Subgoal, Boolean> matched = new HashMap<>();

  GoalPattern(String text) {
    parts = squeezed(text.replace("`", "").replace("\"", "")).split("\\*", -1);
  }

  boolean matches(Subgoal goal) {
    return matched.computeIfAbsent(goal, _ -> isIn(squeezed(textOf(goal.term()))));
  }

  /** Printing all of each goal in a long chain would take quadratic time. */
  private static String textOf(Term goal) {
    if (goal.size() <= LARGEST_IN_FULL) {
      return goal.toString();
    }
    return new Printer(Spelling.DECLARED, LARGEST_IN_FULL).term(goal) + ": " + goal.symbol().name();
  }

  private boolean isIn(String text) {
    int from = 0;
    for (String part : parts) {
      int at = text.indexOf(part, from);
      if (at < 0) {
        return false;
      }
      from = at + part.length();
    }
    return true;
  }

  private static String squeezed(String text) {
    return text.replace(" ", "").replace("\t", "");
  }
}
