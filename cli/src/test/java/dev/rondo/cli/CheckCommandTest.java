package dev.rondo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class CheckCommandTest {
  private static final String OVERLAPPING =
      "trait Key {}\nimpl<T> Key for (T, u8) {}\nimpl<T> Key for (u16, T) {}\n";

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private int run(String input, String... args) {
    return Main.run(
        new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, false), args);
  }

  @Test
  void anAcceptedFileIsOneLine() {
    assertEquals(Status.OK, run("trait Key {} impl Key for u8 {}", "check", "--json", "-"));
    assertEquals("{\"file\":\"-\",\"check\":\"ok\"}\n", out.toString(UTF_8));
  }

  @Test
  void anOverlapQuotesBothImpls() {
    assertEquals(Status.FAULT, run(OVERLAPPING, "check", "-"));
    assertEquals(
        """
        error[overlap]: conflicting implementations of trait `Key` for type `(u16, u8)`
         --> -:3:1
          |
        3 | impl<T> Key for (u16, T) {}
          | ^^^^
        note: first implementation here
         --> -:2:1
          |
        2 | impl<T> Key for (T, u8) {}
          | ^^^^

        -: 1 error
        """,
        err.toString(UTF_8));
  }

  @Test
  void jsonCarriesTheNotes() {
    assertEquals(Status.FAULT, run(OVERLAPPING, "check", "--json", "-"));
    assertEquals(
        """
        {"file":"-","error":{"kind":"overlap","line":3,"column":1,"message":"conflicting \
        implementations of trait `Key` for type `(u16, u8)`"},"notes":[{"line":2,"column":1,\
        "message":"first implementation here"}]}
        """,
        out.toString(UTF_8));
  }

  @Test
  void linesFarApartAreQuotedInAnyOrder() {
    String gap = "\r\n".repeat(300);
    run("trait Key {}" + gap + "impl Key for u8 {}" + gap + "impl  Key for u8 {}", "check", "-");
    String text = err.toString(UTF_8);
    assertTrue(text.contains("601 | impl  Key for u8 {}\n"), text);
    assertTrue(text.contains("301 | impl Key for u8 {}\n"), text);
  }

  @Test
  void aBadFileDoesNotStopTheOthers() {
    assertEquals(Status.UNUSABLE, run("trait Key {}", "check", "no-such-file.chalk", "-"));
    assertEquals("-: ok\n", out.toString(UTF_8));
  }
}
