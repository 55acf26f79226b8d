package dev.rondo.term;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SymbolTest {
  @Test
  void symbolsOfOneKindAreInTheOrderOfTheirNames() {
    List<String> names =
        List.of(
            "A",
            "Ab",
            "B",
            "Iterato",
            "Iterator",
            "IteratorA",
            "IteratorB",
            "az",
            "éa",
            "ÿa",
            "ÿz",
            "Āa",
            "Āz",
            "āa",
            "型a");
    for (String left : names) {
      for (String right : names) {
        Symbol older = new Trait(right, 0, null).implemented();
        int order = new Trait(left, 0, null).implemented().compareTo(older);
        assertThat(order < 0).as("%s before %s", left, right).isEqualTo(left.compareTo(right) < 0);
      }
    }
  }

  @Test
  void kindsComeBeforeNames() {
    assertThat(new Trait("Z", 0, null).implemented()).isLessThan(new Trait("A", 0, null).fromEnv());
  }
}
