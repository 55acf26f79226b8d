package dev.rondo.bench.model;

import java.util.List;

/** For each goal, its verdict and then a tab before each value. Spaces do not count. */
public record Expected(List<String> answers) {
  /** Fails unless a solver gave just these answers. */
  public void check(String solver, List<String> given) {
    if (given.size() != answers.size()) {
      throw new IllegalStateException(
          solver + " gave " + given.size() + " answers to " + answers.size() + " goals");
    }
    for (int i = 0; i < answers.size(); i++) {
      if (!answers.get(i).replace(" ", "").equals(given.get(i).replace(" ", ""))) {
        throw new IllegalStateException(
            "%s, goal %d: expected `%s`, got `%s`"
                .formatted(solver, i, answers.get(i), given.get(i)));
      }
    }
  }
}
