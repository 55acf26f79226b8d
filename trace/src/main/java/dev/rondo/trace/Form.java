package dev.rondo.trace;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;

/** How values of one Java type are written in a trace. */
interface Form {
  void write(Object value, JsonBuffer out, Numbering numbers);

  /**
   * Reads the value whose first token is the current one.
   *
   * @throws IllegalArgumentException if it is no such value
   */
  Object read(JsonParser in, Glossary glossary) throws IOException;

  static void expect(JsonParser in, JsonToken token, String what) throws IOException {
    if (in.currentToken() != token) {
      String field = in.currentName() == null ? "" : " for `" + in.currentName() + "`";
      throw new IllegalArgumentException("expected " + what + field);
    }
  }
}
