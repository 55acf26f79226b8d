package dev.rondo.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WordsTest {
  private static long keyOf(String name) {
    return name.chars().asLongStream().reduce(0, (key, c) -> Words.extendKey(key, (char) c));
  }

  @Test
  void namesWithOneKeyStayApart() {
    // The first of ten characters wraps round onto the last.
    List<String> names = List.of("Abcdefghii", "Cbcdefghih");
    assertThat(keyOf(names.getFirst())).isEqualTo(keyOf(names.getLast()));
    Words words = new Words(0);
    for (String name : names) {
      assertThat(words.ascii(name, 0, name.length(), keyOf(name)).text).isEqualTo(name);
    }
  }

  @Test
  void namesThatShareASlotStayApart() {
    Words words = new Words(0);
    for (int i = 0; i < 1000; i++) {
      String name = (i % 3 == 0 ? "LongerThanAKey" : "N") + i % 100;
      assertThat(words.ascii(name, 0, name.length(), keyOf(name)).text).isEqualTo(name);
    }
  }
}
