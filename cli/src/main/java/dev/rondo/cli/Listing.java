package dev.rondo.cli;

import dev.rondo.Answer;
import dev.rondo.Solutions;
import io.vavr.collection.List;
import tools.jackson.core.JsonGenerator;

/**
 * What {@code --answers} found for one goal.
 *
 * @param hasMore whether a further solution is known
 */
record Listing(List<Answer> solutions, boolean complete, boolean hasMore) {
  static Listing of(Solutions solutions, int most) {
    return new Listing(solutions.take(most), solutions.isComplete(), solutions.hasNext());
  }

  void write(JsonGenerator json) {
    json.writeArrayPropertyStart("answers");
    for (Answer solution : solutions) {
      Json.bindings(json, solution.bindings());
    }
    json.writeEndArray();
    json.writeBooleanProperty("complete", complete);
  }

  /** Numbered lines, each after a line break, and then whether they are all. */
  String text() {
    String ending =
        complete
            ? "no " + (solutions.isEmpty() ? "" : "other ") + "solutions"
            : hasMore
                ? "there are more solutions"
                : "there may be more: part of the search was ambiguous or reached a limit";
    return solutions
        .zipWithIndex((solution, i) -> (i + 1) + ". " + solution)
        .append(ending)
        .mkString("\n  ", "\n  ", "");
  }
}
