package dev.rondo.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.program.Span;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlacesTest {
  private static final List<String> PIECES =
      List.of("\n", "\r", "\r\n", "a", "é", "😀", "x".repeat(255), " ".repeat(300));

  @Test
  void placesAndLinesAskedInAnyOrderAreThoseOfSplittingTheText() {
    Random random = new Random(1);
    for (int round = 0; round < 20; round++) {
      StringBuilder pieces = new StringBuilder();
      random.ints(700, 0, PIECES.size()).forEach(it -> pieces.append(PIECES.get(it)));
      String text = pieces.toString();
      String[] lines = text.split("\r\n|\r|\n", -1);
      Source source = new Source("f", text);
      for (int ask = 0; ask < 30; ask++) {
        int at = ask == 0 ? text.length() : text.indexOf('a', random.nextInt(text.length() / 2));
        String[] before = text.substring(0, at).split("\r\n|\r|\n", -1);
        int column = 1 + (int) before[before.length - 1].codePoints().count();
        assertThat(source.spanAt(at)).isEqualTo(new Span("f", before.length, column));
        int line = random.nextInt(lines.length + 3);
        assertThat(source.line(line + 1)).isEqualTo(line < lines.length ? lines[line] : "");
      }
    }
  }
}
