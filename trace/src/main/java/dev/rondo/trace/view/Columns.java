package dev.rondo.trace.view;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import tools.jackson.core.JsonGenerator;

/** Writes a list as one array for each of its properties, which is small and quick to parse. */
record Columns<T>(JsonGenerator json, List<T> rows) {
  Columns<T> numbers(String name, ToLongFunction<T> value) {
    json.writeArrayPropertyStart(name);
    for (T row : rows) {
      json.writeNumber(value.applyAsLong(row));
    }
    json.writeEndArray();
    return this;
  }

  Columns<T> texts(String name, Function<T, String> value) {
    json.writeArrayPropertyStart(name);
    for (T row : rows) {
      json.writeString(value.apply(row));
    }
    json.writeEndArray();
    return this;
  }

  /** Starts the object that holds the columns; {@link #end} closes it. */
  static <T> Columns<T> start(JsonGenerator json, String name, List<T> rows) {
    json.writeObjectPropertyStart(name);
    return new Columns<>(json, rows);
  }

  void end() {
    json.writeEndObject();
  }
}
