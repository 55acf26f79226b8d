package dev.rondo.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.rondo.Answer;
import dev.rondo.syntax.Diagnostic;
import dev.rondo.term.Term;
import io.vavr.Tuple2;
import io.vavr.collection.Map;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** The lines that {@code --json} prints. Scripts depend on their fields and order. */
final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  /** Writes fields of the open object. */
  interface Fields {
    void write(JsonGenerator json) throws IOException;
  }

  private Json() {}

  /** An object whose first field is {@code file}. */
  static String line(String file, Fields fields) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      json.writeStartObject();
      json.writeStringField("file", file);
      fields.write(json);
      json.writeEndObject();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString();
  }

  static void answer(JsonGenerator json, Answer answer) throws IOException {
    json.writeStringField("answer", answer.verdict().toString());
    json.writeFieldName("bindings");
    bindings(json, answer.bindings());
    strings(json, "residual", answer.residual());
    strings(json, "causes", answer.causes());
  }

  static void bindings(JsonGenerator json, Map<String, Term> bindings) throws IOException {
    json.writeStartObject();
    for (Tuple2<String, Term> binding : bindings) {
      json.writeStringField(binding._1(), binding._2().toString());
    }
    json.writeEndObject();
  }

  private static void strings(JsonGenerator json, String name, Iterable<?> values)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (Object value : values) {
      json.writeString(value.toString());
    }
    json.writeEndArray();
  }

  static void error(JsonGenerator json, Diagnostic error) throws IOException {
    json.writeObjectFieldStart("error");
    json.writeStringField("kind", error.kind().toString());
    json.writeNumberField("line", error.span().line());
    json.writeNumberField("column", error.span().column());
    json.writeStringField("message", error.message());
    json.writeEndObject();
  }
}
