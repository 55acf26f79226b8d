package dev.rondo.trace;

import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** How values of one Java type are written in a trace. */
interface Form {
  void write(Object value, JsonBuffer out, Numbering numbers);

  /**
   * Reads the value whose first token is the current one.
   *
   * @throws IllegalArgumentException if it is no such value
   */
  Object read(JsonParser in, Glossary glossary);

  static void expect(JsonParser in, JsonToken token, String what) {
    if (in.currentToken() != token) {
      String field = in.currentName() == null ? "" : " for `" + in.currentName() + "`";
      throw new IllegalArgumentException("expected " + what + field);
    }
  }
}
