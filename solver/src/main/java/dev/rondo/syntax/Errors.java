package dev.rondo.syntax;

import io.vavr.collection.List;
import java.util.ArrayList;

/** The errors of one parse. Name errors count only if the whole text follows the grammar. */
final class Errors {
  /** A suggestion costs a pass over all names, so only this many errors get one. */
  private static final int MAX_SUGGESTIONS = 50;

  private final ArrayList<Refusal> malformed = new ArrayList<>();
  private final ArrayList<Refusal> misnamed = new ArrayList<>();

  void add(Refusal refusal) {
    ArrayList<Refusal> stage = refusal.kind == Diagnostic.Kind.NAME ? misnamed : malformed;
    if (stage.size() < ChalkFile.MAX_ERRORS) {
      stage.add(refusal);
    }
  }

  /** Notes a name error. Reading goes on, with a stand-in for what was named. */
  void name(int offset, String message) {
    add(new Refusal(Diagnostic.Kind.NAME, offset, message));
  }

  boolean deserveSuggestions() {
    return misnamed.size() < MAX_SUGGESTIONS;
  }

  void throwIfAny(Source source) {
    ArrayList<Refusal> stage = malformed.isEmpty() ? misnamed : malformed;
    if (!stage.isEmpty()) {
      throw new ChalkException(
          List.ofAll(stage)
              .sortBy(error -> error.offset)
              .distinctBy(error -> error.offset + error.message)
              .map(error -> source.diagnostic(error.kind, error.offset, error.message)));
    }
  }
}
