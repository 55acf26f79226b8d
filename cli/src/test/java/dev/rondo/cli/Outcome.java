package dev.rondo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** What a run of the command printed, and its exit status. */
record Outcome(int status, String out, String err) {
  static Outcome of(String... args) {
    return withInput("", args);
  }

  static Outcome withInput(String input, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    ByteArrayInputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    int status = Main.run(new Terminal(in, out, err, false), args);
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
