package dev.rondo.fairness;

import io.vavr.collection.List;
import java.util.regex.Pattern;

/**
 * Horn clauses as {@code .chalk} text. {@code p(f(X))} is {@code f<X>: p} and {@code p} is {@code
 * (): p}. Types are {@code a}, {@code b}, {@code f} and {@code g}, variables {@code X} to {@code
 * Z}, and the predicates whose names start with {@code c} or {@code d} are coinductive.
 */
final class Horn {
  private static final Pattern ATOM = Pattern.compile("\\b(?!not\\b)([a-z]\\w*)(?:\\((\\S*)\\))?");

  private Horn() {}

  /** The clauses and the goals each end in a full stop. An atom holds no space. */
  static String program(String clauses, String goals) {
    List<String> predicates =
        List.ofAll(ATOM.matcher(clauses + " " + goals).results().map(atom -> atom.group(1)))
            .distinct();
    return "struct a {} struct b {} struct f<T> {} struct g<T> {}\n"
        + predicates
            .map(it -> (it.matches("[cd].*") ? "#[coinductive] " : "") + "trait " + it + " {}\n")
            .mkString()
        + sentences(clauses).map(it -> closed("forall", it).replace(":-", "if") + "\n").mkString()
        + sentences(goals).map(it -> "goal { " + closed("exists", it) + " }\n").mkString();
  }

  private static List<String> sentences(String text) {
    return List.of(text.split("\\.", -1)).map(String::strip).reject(String::isEmpty);
  }

  private static String closed(String quantifier, String sentence) {
    String body =
        ATOM.matcher(sentence)
            .replaceAll(
                atom ->
                    (atom.group(2) == null
                            ? "()"
                            : atom.group(2).replace('(', '<').replace(')', '>'))
                        + ": $1");
    return quantifier
        + List.of("X", "Y", "Z").filter(sentence::contains).mkString("<", ", ", "> { ")
        + body
        + " }";
  }
}
