package dev.rondo.cli;

import dev.rondo.Answer;
import dev.rondo.syntax.Diagnostic;
import dev.rondo.term.Term;
import io.vavr.Tuple2;
import io.vavr.collection.Map;
import java.io.StringWriter;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** The lines that {@code --json} prints. Scripts depend on their fields and order. */
final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  /** Writes fields of the open object. */
  interface Fields {
    void write(JsonGenerator json);
  }

  private Json() {}

  /** An object whose first field is {@code file}. */
  static String line(String file, Fields fields) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
      json.writeStartObject();
      json.writeStringProperty("file", file);
      fields.write(json);
      json.writeEndObject();
    }
    return text.toString();
  }

  static void answer(JsonGenerator json, Answer answer) {
    json.writeStringProperty("answer", answer.verdict().toString());
    json.writeName("bindings");
    bindings(json, answer.bindings());
    strings(json, "residual", answer.residual());
    strings(json, "causes", answer.causes());
  }

  static void bindings(JsonGenerator json, Map<String, Term> bindings) {
    json.writeStartObject();
    for (Tuple2<String, Term> binding : bindings) {
      json.writeStringProperty(binding._1(), binding._2().toString());
    }
    json.writeEndObject();
  }

  private static void strings(JsonGenerator json, String name, Iterable<?> values) {
    json.writeArrayPropertyStart(name);
    for (Object value : values) {
      json.writeString(value.toString());
    }
    json.writeEndArray();
  }

  static void error(JsonGenerator json, Diagnostic error) {
    json.writeObjectPropertyStart("error");
    json.writeStringProperty("kind", error.kind().toString());
    json.writeNumberProperty("line", error.span().line());
    json.writeNumberProperty("column", error.span().column());
    json.writeStringProperty("message", error.message());
    json.writeEndObject();
  }
}
