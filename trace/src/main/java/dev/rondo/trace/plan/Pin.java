package dev.rondo.trace.plan;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Holds some goals to some processors.
 *
 * @param subject a trait's name, or a goal as the planner prints it, with any spacing
 * @param place a processor, machine or resource; null for any one processor, the same for all
 */
public record Pin(String subject, @Nullable String place) {
  /** Reads {@code SUBJECT@PLACE}. */
  public static Pin parse(String text) {
    int at = text.lastIndexOf('@');
    if (at < 0 || text.substring(0, at).isBlank() || text.substring(at + 1).isBlank()) {
      throw new PlanException("pin `" + text + "` must be GOAL@PLACE or TRAIT@PLACE");
    }
    return new Pin(text.substring(0, at).strip(), text.substring(at + 1).strip());
  }

  /** Keeps all goals of a trait on one processor, which the algorithm chooses. */
  public static Pin together(String trait) {
    return new Pin(trait, null);
  }

  boolean covers(TaskGraph.Task task) {
    for (TaskGraph.Goal goal : task.goals()) {
      if (goal.trait().equals(subject) || sameButForSpaces(goal.text(), subject)) {
        return true;
      }
    }
    return false;
  }

  boolean admits(Machine machine, int index) {
    return place == null
        || place.equalsIgnoreCase(machine.name())
        || place.equalsIgnoreCase(machine.name() + ":" + index)
        || machine.resources().contains(place.toLowerCase(Locale.ROOT));
  }

  private static boolean sameButForSpaces(String a, String b) {
    int i = skipSpaces(a, 0);
    int j = skipSpaces(b, 0);
    while (i < a.length() && j < b.length() && a.charAt(i) == b.charAt(j)) {
      i = skipSpaces(a, i + 1);
      j = skipSpaces(b, j + 1);
    }
    return i == a.length() && j == b.length();
  }

  private static int skipSpaces(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) == ' ') {
      at++;
    }
    return at;
  }

  @Override
  public String toString() {
    return place == null ? "`" + subject + "` together" : "`" + subject + "@" + place + "`";
  }
}
