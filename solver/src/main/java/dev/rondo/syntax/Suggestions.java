package dev.rondo.syntax;

import java.util.Locale;

/** Finds what a misspelt word was meant to be. */
final class Suggestions {
  private static final int MAX_LENGTH = 64;

  private Suggestions() {}

  /** The end of a message that offers the closest candidate; empty if none is close. */
  static String closest(String word, Iterable<String> candidates) {
    if (word.length() > MAX_LENGTH) {
      return "";
    }
    String best = null;
    int bestDistance = word.length() < 3 ? 0 : word.length() / 3;
    String lower = word.toLowerCase(Locale.ROOT);
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - word.length()) <= bestDistance
          && candidate.startsWith("'") == word.startsWith("'")
          && !candidate.equals(word)) {
        int distance = distance(lower, candidate.toLowerCase(Locale.ROOT));
        if (distance < bestDistance
            || (distance == bestDistance && (best == null || candidate.compareTo(best) < 0))) {
          best = candidate;
          bestDistance = distance;
        }
      }
    }
    return best == null ? "" : "; did you mean `" + best + "`?";
  }

  /** The edits between two words, where swapping neighbours counts as one. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
