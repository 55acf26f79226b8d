package dev.rondo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class ListingTest {
  private static final String TWO =
      "trait Show {} impl Show for u8 {} impl Show for bool {} goal { exists<T> { T: Show } }";

  private static String output(int status, String input, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, out, false);
    assertEquals(status, Main.run(terminal, args));
    return out.toString(UTF_8);
  }

  private static void assertEnds(String ending, String output) {
    assertTrue(output.endsWith(ending), output);
  }

  @Test
  void aListOfExactlyTheNumberAskedForIsComplete() {
    assertEnds(
        "\"answers\":[{\"T\":\"bool\"},{\"T\":\"u8\"}],\"complete\":true}\n",
        output(Status.OK, TWO, "solve", "--json", "--answers", "2", "-"));
  }

  @Test
  void textSaysWhyTheListEnds() {
    assertEnds(
        "  1. yes: T = bool\n  there are more solutions\n",
        output(Status.OK, TWO, "solve", "--answers", "1", "-"));
    assertEnds(
        "  2. yes: T = u8\n  no other solutions\n",
        output(Status.OK, TWO, "solve", "--answers", "9", "-"));
    assertEnds(
        "ambiguous or reached a limit\n",
        output(Status.OK, "#[non_enumerable] " + TWO, "solve", "--answers", "9", "-"));
  }

  @Test
  void theNumberMustBePositive() {
    String output = output(Status.UNUSABLE, TWO, "solve", "--answers", "0", "-");
    assertTrue(output.startsWith("error: --answers must be at least 1"), output);
  }
}
