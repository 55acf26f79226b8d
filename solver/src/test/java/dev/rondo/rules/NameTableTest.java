package dev.rondo.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rondo.term.Trait;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class NameTableTest {
  private final NameTable<Trait, String> table = new NameTable<>();

  @Test
  void tellsApartThousandsOfNamesThatAreSpeltAlike() {
    List<Trait> all = List.fill(5000, () -> new Trait("Same", 0, null));
    List<Trait> entered = all.filter(name -> name.age() % 3 != 0);
    entered.forEach(name -> table.put(name, "#" + name.age()));
    assertThat(all.map(table::get))
        .isEqualTo(all.map(name -> name.age() % 3 != 0 ? "#" + name.age() : null));
    assertThat(table.names()).containsExactlyInAnyOrderElementsOf(entered);
  }

  @Test
  void exchangesOnlyWhatWasExpected() {
    Trait name = new Trait("Tr", 0, null);
    assertThat(table.exchange(name, null, "first")).isNull();
    assertThat(table.exchange(name, null, "second")).isEqualTo("first");
    assertThat(table.exchange(name, "first", null)).isEqualTo("first");
    assertThat(table.get(name)).isNull();
  }
}
