package dev.rondo.bench;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Programs of one extreme shape, in any size. */
final class Shapes {
  /** {@code T: Boom} asks twice as many goals at every level, and never ends. */
  private static final String BOOM =
      """
      struct Up<T> {} struct Down<T> {} trait Boom {}
      impl<T> Boom for T where Up<T>: Boom {}
      impl<T> Boom for T where Down<T>: Boom {}
      """;

  private static final String NUMBERS = "struct Zero {} struct Next<N> {}\n";
  private static final String TREE = NUMBERS + "struct L<T> {} struct R<T> {} trait Tree<N> {}\n";
  private static final String EITHER_BRANCH =
      """
      impl<T, N> Tree<Next<N>> for T where L<T>: Tree<N> {}
      impl<T, N> Tree<Next<N>> for T where R<T>: Tree<N> {}
      """;

  private Shapes() {}

  static Problem besideExplosion(boolean explosionFirst) {
    String counts = "impl<T> Goal for T where T: Count {}\n";
    String explodes = "impl<T> Goal for T where T: Boom {}\n";
    return Problem.of(
        "200 steps " + (explosionFirst ? "after" : "before") + " an exploding sibling",
        BOOM
            + NUMBERS
            + "trait Goal {} trait Count {}\n"
            + "impl Count for Zero {} impl<N> Count for Next<N> where N: Count {}\n"
            + (explosionFirst ? explodes + counts : counts + explodes)
            + "goal { "
            + nest("Next<", 200)
            + ": Goal }",
        "yes");
  }

  static Problem explosion() {
    return Problem.of("only an explosion", BOOM + "goal { u8: Boom }", "maybe(work)");
  }

  static Problem chain(int links) {
    return Problem.of("links of a chain", ring("", links) + "impl P for End {}", "yes");
  }

  static Problem cycle(int members, boolean coinductive) {
    String text =
        ring(coinductive ? "#[coinductive] " : "", members - 1) + "impl P for End where S0: P {}";
    return Problem.of(
        "members of " + (coinductive ? "a co" : "an ") + "inductive cycle",
        text,
        coinductive ? "yes" : "no");
  }

  /** Distinct goals over a fixed program. */
  static Problem goals(int count) {
    return Problem.of(
        "distinct pairs",
        "trait P {} struct Pair<A, B> {} impl<A, B> P for Pair<A, B> where A: P, B: P {}\n"
            + lines(500, i -> "struct S" + i + " {} impl P for S" + i + " {}")
            + lines(count, i -> "goal { Pair<S" + i / 500 + ", S" + i % 500 + ">: P }"),
        "yes");
  }

  /** Impls of one trait, and a goal for each. */
  static Problem impls(int count) {
    return Problem.of(
        "impls",
        "trait P {} trait Q {} struct Vec<T> {} impl<T> Q for Vec<T> where T: P {}\n"
            + lines(count, i -> "struct S" + i + " {} impl P for S" + i + " {}")
            + lines(count, i -> "goal { Vec<S" + i + ">: Q }"),
        "yes");
  }

  /** One goal that needs every leaf of a binary tree. */
  static Problem conjunctions(int depth) {
    String both = "impl<T, N> Tree<Next<N>> for T where L<T>: Tree<N>, R<T>: Tree<N> {}\n";
    return tree("one goal, conjuncts", both + "impl<T> Tree<Zero> for T {}\n", depth, "yes");
  }

  /** One goal that fails at every leaf. */
  static Problem alternatives(int depth) {
    return tree("one goal, alternatives", EITHER_BRANCH, depth, "no");
  }

  /** One goal that holds at one leaf, so most work proves needless. */
  static Problem needle(int depth) {
    String leaf = "impl Tree<Zero> for " + nest("L<R<", depth / 2) + " {}\n";
    return tree("speculative search", EITHER_BRANCH + leaf, depth / 2 * 2, "yes");
  }

  private static Problem tree(String name, String impls, int depth, String answer) {
    return Problem.of(
        name, TREE + impls + "goal { Zero: Tree<" + nest("Next<", depth) + "> }", answer);
  }

  private static String ring(String attribute, int links) {
    return attribute
        + "trait P {} struct End {}\ngoal { S0: P }\n"
        + lines(
            links,
            i ->
                "struct S%d {} impl P for S%1$d where %s: P {}"
                    .formatted(i, i + 1 < links ? "S" + (i + 1) : "End"));
  }

  private static String nest(String opening, int times) {
    return opening.repeat(times) + "Zero" + opening.replaceAll("\\w+<", ">").repeat(times);
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }
}
