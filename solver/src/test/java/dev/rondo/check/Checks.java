package dev.rondo.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rondo.program.Program;
import dev.rondo.syntax.ChalkFile;
import io.vavr.collection.List;

/** Checks programs that are written as text. */
final class Checks {
  private Checks() {}

  static Program program(String text) {
    return ChalkFile.parse(text).program();
  }

  static List<Violation> violations(String text) {
    return Checker.check(program(text));
  }

  /** Asserts the messages of all of the program's violations, in order. */
  static void assertReports(String text, String... messages) {
    assertEquals(List.of(messages), violations(text).map(Violation::message));
  }

  static void assertAccepted(String text) {
    assertReports(text);
  }

  static String unsatisfied(String bound) {
    return "the trait bound `" + bound + "` is not satisfied";
  }
}
