package dev.rondo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
  private static final String DIAMOND =
      """
      trait Top {} trait Left {} trait Base {} trait Leaf {}
      impl Top for u8 where u8: Left, u8: Base {}
      impl Left for u8 where u8: Base {} impl Base for u8 where u8: Leaf {} impl Leaf for u8 {}
      goal { u8: Top }
      """;

  @Test
  void printsWhatTheManualShows(@TempDir Path directory) throws IOException {
    Page manual = Page.read("docs/explanations.md");
    Path file = Files.writeString(directory.resolve("clone.chalk"), manual.blocks("chalk").get(0));

    assertThat(manual.blocks("console")).hasSize(4);
    for (String session : manual.blocks("console")) {
      String[] parts = session.split("'|\n", 4);
      List<String> args = new ArrayList<>(List.of("explain", file.toString(), "--goal", parts[1]));
      args.addAll(parts[2].isEmpty() ? List.of() : List.of(parts[2].strip().split(" ", -1)));
      Outcome outcome = Outcome.of(args.toArray(String[]::new));

      assertThat(outcome.out().replace(directory + File.separator, "")).isEqualTo(parts[3] + "\n");
      assertThat(outcome.status()).isEqualTo(Status.OK);
    }
  }

  @Test
  void aSharedGoalIsExpandedOnce() {
    assertThat(Outcome.withInput(DIAMOND, "explain", "-").out())
        .containsOnlyOnce("u8: Leaf  by")
        .contains("└─ u8: Base  (see above)");
  }

  @Test
  void theDepthCutsTheTreeAndSaysSo() {
    assertThat(Outcome.withInput(DIAMOND, "explain", "--depth", "2", "-").out())
        .contains("├─ u8: Left  (deeper than --depth)")
        .doesNotContain("Leaf");
  }

  @Test
  void badInputIsAnErrorWithStatusTwo() {
    Outcome shallow = Outcome.withInput(DIAMOND, "explain", "--depth", "0", "-");
    Outcome unknown = Outcome.withInput(DIAMOND, "explain", "--goal", "u8: Missing", "-");

    assertThat(shallow.err()).startsWith("error: --depth must be from 1");
    assertThat(unknown.err()).contains("Missing").doesNotContain("Exception");
    assertThat(List.of(shallow.status(), unknown.status())).containsOnly(Status.UNUSABLE);
  }
}
