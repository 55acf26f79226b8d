package dev.rondo.syntax;

import static dev.rondo.syntax.Samples.EVERYTHING;
import static dev.rondo.syntax.Samples.structure;
import static dev.rondo.syntax.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.term.Term;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TextPropertiesTest {
  private static final ChalkFile FILE = ChalkFile.parse(EVERYTHING);
  private static final List<String> TOKENS =
      Pattern.compile("'?\\w+|\"C\"|->|::|:-|\\.\\.\\.|\\S|\n")
          .matcher(EVERYTHING + "/* */ // ' \" é \uD801 \0 Self for")
          .results()
          .map(MatchResult::group)
          .toList();

  @Property(tries = 2000, seed = "1")
  void printingThenParsingAGoalIsTheIdentity(@ForAll long seed) {
    Term goal = new RandomGoals(FILE.program(), seed).goal(3);
    assertThat(FILE.parseGoal(goal.toString())).isSameAs(goal);
  }

  @Property(tries = 2000, seed = "2")
  void aDamagedProgramGivesLocatedErrorsOrAProgramThatPrintsBack(@ForAll long seed) {
    Random random = new Random(seed);
    ArrayList<String> tokens = new ArrayList<>(TOKENS.subList(0, TOKENS.lastIndexOf("\n")));
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(tokens.size());
      String other = TOKENS.get(random.nextInt(TOKENS.size()));
      switch (random.nextInt(8)) {
        case 0 -> tokens.subList(at, Math.min(tokens.size(), at + 1 + random.nextInt(5))).clear();
        case 1 -> tokens.add(at, other);
        case 2 -> tokens.set(at, other);
        default -> renameAt(tokens, at, random);
      }
    }
    String text = String.join(" ", tokens);
    try {
      ChalkFile file = ChalkFile.parse(text);
      assertThat(structure(ChalkFile.parse(write(file)))).isEqualTo(structure(file));
    } catch (ChalkException refusal) {
      assertThat(refusal.errors()).isNotEmpty();
      for (Diagnostic error : refusal.errors()) {
        assertThat(error.span().file()).isEqualTo("<text>");
        assertThat(error.sourceLine()).isEqualTo(text.split("\n", -1)[error.span().line() - 1]);
        assertThat(error.span().column()).isBetween(1, error.sourceLine().length() + 1);
        assertThat(error.toString()).contains("^");
      }
    }
  }

  /** Swapping one name for another keeps to the grammar, and so reaches the name errors. */
  private static void renameAt(List<String> tokens, int from, Random random) {
    List<String> names = TOKENS.stream().filter(TextPropertiesTest::isName).toList();
    for (int at = from; at < tokens.size(); at++) {
      if (isName(tokens.get(at))) {
        tokens.set(at, names.get(random.nextInt(names.size())));
        return;
      }
    }
  }

  private static boolean isName(String token) {
    return Character.isUpperCase(token.charAt(0)) || token.startsWith("'") || token.equals("u8");
  }

  @Property(tries = 2000, seed = "3")
  void anyBytesGiveAProgramOrAnError(@ForAll byte[] bytes) {
    try {
      assertThat(ChalkFile.read("-", new ByteArrayInputStream(bytes)).goals()).isEmpty();
    } catch (ChalkException refusal) {
      assertThat(refusal.getMessage()).startsWith("error[");
    }
  }
}
