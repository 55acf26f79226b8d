package dev.rondo.runtime;

import java.util.ArrayList;
import java.util.List;

/** Goes through every sequence of choices that a deterministic run can make, one run at a time. */
final class ChoiceTree {
  private record Choice(int taken, int count) {}

  private final List<Choice> path = new ArrayList<>();
  private int depth;

  int choose(int count) {
    if (depth == path.size()) {
      path.add(new Choice(0, count));
    }
    Choice choice = path.get(depth++);
    if (choice.count != count) {
      throw new IllegalStateException("the run did something else under the same choices");
    }
    return choice.taken;
  }

  /** Prepares the next run. False if there is none. */
  boolean advance() {
    depth = 0;
    while (!path.isEmpty()) {
      Choice last = path.removeLast();
      if (last.taken + 1 < last.count) {
        path.add(new Choice(last.taken + 1, last.count));
        return true;
      }
    }
    return false;
  }
}
