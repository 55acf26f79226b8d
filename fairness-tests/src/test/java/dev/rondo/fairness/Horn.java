package dev.rondo.fairness;

import io.vavr.collection.List;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/**
 * Horn clauses as {@code .chalk} text. {@code p(f(X))} is {@code f<X>: p} and {@code p} is {@code
 * (): p}. Types are {@code a}, {@code b}, {@code f} and {@code g}, variables {@code X} to {@code
 * Z}, and the predicates whose names start with {@code c} or {@code d} are coinductive.
 */
final class Horn {
  private static final Pattern ATOM = Pattern.compile("\\b(?!not\\b)([a-z]\\w*)(?:\\((\\S*)\\))?");

  private Horn() {}

  /** Many clauses over few predicates, which ask each other in several waves. */
  static Arbitrary<String> programs() {
    return Arbitraries.frequencyOf(Tuple.of(3, withTerms()), Tuple.of(1, tangles()));
  }

  /** Dense cycles of atoms without arguments, beside one that is always ambiguous. */
  private static Arbitrary<String> tangles() {
    Arbitrary<String> atom =
        Arbitraries.integers()
            .between(0, 6)
            .withDistribution(RandomDistribution.uniform())
            .map(it -> "p" + it);
    Arbitrary<String> condition =
        Arbitraries.frequencyOf(Tuple.of(6, atom), Tuple.of(1, Arbitraries.just("two(X)")));
    Arbitrary<String> clause =
        Combinators.combine(atom, condition.list().ofMinSize(1).ofMaxSize(3))
            .as((head, body) -> head + " :- " + String.join(", ", body));
    return clause
        .list()
        .ofMinSize(8)
        .ofMaxSize(16)
        .map(clauses ->
            program("two(a). two(b). p6. " + String.join(". ", clauses), "p0. p1. p2. p3. p4. p5"));
  }

  private static Arbitrary<String> withTerms() {
    return Arbitraries.of("p q r", "p q r s t", "p q c", "p q c d", "c d p")
        .flatMap(predicates ->
            Arbitraries.of("a b X X Y", "a X Y Z", "a b X X Y f(X) f(X) f(a) g(Y)")
                .flatMap(terms ->
                    programs(List.of(predicates.split(" ", -1)), List.of(terms.split(" ", -1)))));
  }

  private static Arbitrary<String> programs(List<String> predicates, List<String> terms) {
    List<String> nullary = predicates.flatMap(it -> List.fill(2, it + "0"));
    List<String> atoms =
        predicates.flatMap(it -> terms.map(term -> it + "(" + term + ")")).appendAll(nullary);
    Arbitrary<String> atom = Arbitraries.of(atoms.toJavaList());
    Arbitrary<String> condition =
        Arbitraries.frequencyOf(
            Tuple.of(30, atom), Tuple.of(1, atom.map(it -> "not { " + it + " }")));
    Arbitrary<String> clause =
        Combinators.combine(atom, condition.list().ofMaxSize(3))
            .as((head, body) -> head + (body.isEmpty() ? "" : " :- " + String.join(", ", body)));
    return Combinators.combine(
            clause.list().ofMaxSize(24).withSizeDistribution(RandomDistribution.uniform()),
            atom.list().ofMinSize(1).ofMaxSize(6))
        .as((clauses, goals) -> program(String.join(". ", clauses), String.join(". ", goals)));
  }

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
            .replaceAll(atom ->
                (atom.group(2) == null ? "()" : atom.group(2).replace('(', '<').replace(')', '>'))
                    + ": $1");
    return quantifier
        + List.of("X", "Y", "Z").filter(sentence::contains).mkString("<", ", ", "> { ")
        + body
        + " }";
  }
}
