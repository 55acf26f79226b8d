package dev.rondo.trace.json;

import tools.jackson.core.JacksonException;

/** Jackson's errors, for a message that gives the file and line itself. */
public final class JsonErrors {
  private JsonErrors() {}

  /** What is wrong, without the place of the opening bracket, which Jackson does not know. */
  public static String causeOf(JacksonException malformed) {
    return malformed.getOriginalMessage().replaceFirst(" \\([^(]* at \\[Source.*", "");
  }
}
